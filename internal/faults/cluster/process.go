package cluster

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
)

// Process is a program that can be started again with the same settings.
type Process struct {
	Name string

	path, dir string
	args, env []string
	// monitor is the address of its health checks.
	monitor string

	// command is nil unless the process should be running.
	command *exec.Cmd
	exited  chan struct{}
}

// Start runs the program, which appends to the log that has its name.
func (p *Process) Start() error {
	log, err := os.OpenFile(filepath.Join(p.dir, p.Name+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = log.Close() }() // the process has its own descriptor
	command, exited, started := exec.Command(p.path, p.args...), make(chan struct{}), make(chan error)
	command.Env, command.Dir, command.Stdout, command.Stderr = p.env, p.dir, log, log
	command.SysProcAttr = dieWithParent()
	go func() {
		// To Linux, the parent is the thread.
		runtime.LockOSThread()
		defer close(exited)
		started <- command.Start()
		_ = command.Wait() // ProcessState has the result
	}()
	if err := <-started; err != nil {
		return fmt.Errorf("start %s: %w", p.Name, err)
	}
	p.command, p.exited = command, exited
	return nil
}

// Kill is kill -9. It signals all the processes before it waits for any.
func Kill(processes ...*Process) {
	for _, p := range processes {
		if p.command != nil {
			_ = p.command.Process.Kill() // fails only if it has exited
		}
	}
	for _, p := range processes {
		if p.command != nil {
			<-p.exited
			p.command = nil
		}
	}
}

// Terminate sends SIGTERM, which must end the program with 0.
func (p *Process) Terminate(ctx context.Context) error {
	if err := p.signal(syscall.SIGTERM); err != nil {
		return err
	}
	select {
	case <-p.exited:
	case <-ctx.Done():
		return fmt.Errorf("%s did not exit on SIGTERM: %w", p.Name, ctx.Err())
	}
	state := p.command.ProcessState
	if p.command = nil; !state.Success() {
		return fmt.Errorf("%s ended on SIGTERM with %v", p.Name, state)
	}
	return nil
}

// PID is 0 unless the process should be running.
func (p *Process) PID() int {
	if p.command == nil {
		return 0
	}
	return p.command.Process.Pid
}

// Freeze is SIGSTOP.
func (p *Process) Freeze() error { return p.signal(freezeSignal) }

// Thaw is SIGCONT.
func (p *Process) Thaw() error { return p.signal(thawSignal) }

func (p *Process) signal(signal os.Signal) error {
	if err := p.command.Process.Signal(signal); err != nil {
		return fmt.Errorf("signal %s: %w", p.Name, err)
	}
	return nil
}

// crashed reports a process that has ended unasked.
func (p *Process) crashed() error {
	select {
	case <-p.exited:
		if p.command != nil {
			return fmt.Errorf("%s %w, with %v", p.Name, errCrashed, p.command.ProcessState)
		}
	default:
	}
	return nil
}
