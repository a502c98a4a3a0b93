// Package deploytest tests deploy/ and docker-compose.yml with no container
// engine: it runs what they describe as processes on loopback. It has only tests.
package deploytest
