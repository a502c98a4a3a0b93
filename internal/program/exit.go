package program

import "errors"

// Code is a program's exit code.
type Code int

// Exit codes. Scripts rely on them, so none may change its meaning.
const (
	// Failed says that what was checked does not hold, or stands for any failure that has no code of its own.
	Failed Code = 1
	// Usage is a wrong command line.
	Usage Code = 2
	// BadFile is a file that cannot be read, or is wrong.
	BadFile Code = 3
	// Refused is a server's refusal.
	Refused Code = 4
	// Unreachable is a server that does not answer.
	Unreachable Code = 5
	// OtherRules is a replay that differs, of a file from another version of the rules.
	OtherRules Code = 6
	// Interrupted is a command cut short by a signal.
	Interrupted Code = 130
)

type codedError struct {
	error
	code Code
}

func (e codedError) Unwrap() error { return e.error }

// Exit gives err the code that the program exits with if Run returns it, wrapped
// or not. An error that has a code keeps it, and nil stays nil.
func Exit(code Code, err error) error {
	if _, coded := errors.AsType[codedError](err); coded || err == nil {
		return err
	}
	return codedError{err, code}
}

// CodeOf is the exit code for an error, and 0 for nil.
func CodeOf(err error) Code {
	if err == nil {
		return 0
	}
	if coded, ok := errors.AsType[codedError](err); ok {
		return coded.code
	}
	return Failed
}
