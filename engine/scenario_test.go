package engine_test

import (
	"path/filepath"
	"testing"

	"github.com/frayserver/fray/internal/scenario"
)

func TestScenarios(t *testing.T) {
	rules, _ := filepath.Glob("testdata/*/*.yaml")
	examples, _ := filepath.Glob("../examples/*.scenario.*")
	if len(rules) == 0 || len(examples) == 0 {
		t.Fatalf("found %d files of rules and %d examples", len(rules), len(examples))
	}
	for _, path := range append(rules, examples...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			scenarios, err := scenario.Load(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, s := range scenarios {
				t.Run(s.Name, func(t *testing.T) {
					if _, err := s.Run(); err != nil {
						t.Error(err)
					}
				})
			}
		})
	}
}
