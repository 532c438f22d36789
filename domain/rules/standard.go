package rules

import (
	"sync"

	"muster/resources"
)

// Standard returns the rules as written, with every switch at its default.
func Standard() (*Set, error) { return standard() }

var standard = sync.OnceValues(func() (*Set, error) {
	set, err := Parse(func(name string) ([]byte, error) { return resources.Tables.ReadFile("rules/" + name + ".toml") })
	if err != nil {
		return nil, err
	}
	guides, err := resources.Tables.ReadDir("guide")
	if err != nil {
		return nil, err
	}
	for _, file := range guides {
		guide, err := resources.Tables.ReadFile("guide/" + file.Name())
		if err != nil {
			return nil, err
		}
		set.Guide = append(set.Guide, guide)
	}
	return set, nil
})
