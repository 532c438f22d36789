// Package resources holds what is built into the programs: the rule tables and the icon.
package resources

import (
	"embed"
	"io/fs"
	"sync"

	"muster/domain/rules"
)

//go:embed rules/*.toml guide/*.toml
var tables embed.FS

// Icon is Muster's icon as a PNG.
//
//go:embed icon.png
var Icon []byte

// Credits is the project's NOTICE, which embedding cannot reach from here. A test keeps the two alike.
//
//go:embed credits.txt
var Credits string

var standard = sync.OnceValues(func() (*rules.Set, error) {
	set, err := rules.Parse(func(name string) ([]byte, error) { return fs.ReadFile(tables, "rules/"+name+".toml") })
	guides, _ := fs.Glob(tables, "guide/*.toml") // the pattern is sound
	for i := 0; i < len(guides) && err == nil; i++ {
		var guide []byte
		guide, err = fs.ReadFile(tables, guides[i])
		set.Guide = append(set.Guide, guide)
	}
	return set, err
})

// Rules returns the rules as written, with every switch at its default.
func Rules() (*rules.Set, error) { return standard() }
