// Command combatctl makes tokens, and plays fights on the engine or on a server.
package main

import "github.com/frayserver/fray/internal/program"

const description = `Tokens, scenarios and fights for Fray. Files may be JSON or YAML.

Exit codes: 0 success; 1 what was checked does not hold, or another failure; 2 a wrong command line; 3 a file that cannot be read, or is wrong; ` +
	`4 the server refused; 5 the server cannot be reached; 6 a replay differs under other rules; 130 interrupted.`

type grammar struct {
	Play     playCommand     `cmd:"" help:"Play a fight on a server: as some of its characters, or by watching the AI."`
	Watch    watchCommand    `cmd:"" help:"Follow a session or one combat, in sentences."`
	List     listCommand     `cmd:"" help:"List a session's combats."`
	Show     showCommand     `cmd:"" help:"Draw a combat as it stands."`
	Simulate simulateCommand `cmd:"" help:"Have the AI play an encounter many times on the engine alone."`
	Run      runCommand      `cmd:"" help:"Play scenarios with fixed dice on the engine alone, and check what they expect."`
	Check    checkCommand    `cmd:"" help:"Check files of homebrew, and point at each faulty line."`
	Export   exportCommand   `cmd:"" help:"Write a combat to one file."`
	Replay   replayCommand   `cmd:"" help:"Run an exported combat again on the engine alone, and name the first event that differs."`
	Bench    benchCommand    `cmd:"" help:"Put a load on a running cluster, check what comes back, and time it."`
	Examples examplesCommand `cmd:"" help:"Write the example encounters, scenarios and homebrew to a new folder."`
	Token    tokenCommand    `cmd:"" help:"Print a token for the gateway."`
	MCP      mcpCommand      `cmd:"" name:"mcp" help:"Serve MCP on standard input and output, for a language model to run fights."`
	Probe    probeCommand    `cmd:"" help:"Exit with 0 if a URL such as a /readyz answers 200, for health checks."`
}

func main() { program.Main("combatctl", description, &grammar{}) }
