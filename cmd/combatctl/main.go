// Command combatctl makes tokens, and plays fights on the engine or on a server.
package main

import "github.com/frayserver/fray/internal/program"

func main() {
	program.Main("combatctl", "Tokens, scenarios and fights for Fray. Files may be JSON or YAML.", &struct {
		Token    tokenCommand    `cmd:"" help:"Print a token for the gateway."`
		Run      runCommand      `cmd:"" help:"Play scenarios with fixed dice on the engine alone, and check what they expect."`
		Check    checkCommand    `cmd:"" help:"Check files of homebrew, and point at each faulty line."`
		Simulate simulateCommand `cmd:"" help:"Have the AI play an encounter many times on the engine alone."`
		Play     playCommand     `cmd:"" help:"Start an encounter on a server, have the AI play it, and print what happens."`
		MCP      mcpCommand      `cmd:"" name:"mcp" help:"Serve MCP on standard input and output, for a language model to run fights."`
		Probe    probeCommand    `cmd:"" help:"Exit with 0 if a URL such as a /readyz answers 200, for health checks."`
	}{})
}
