// Package e2e tests Fray's programs as built, in processes of their own. It has
// only tests.
package e2e
