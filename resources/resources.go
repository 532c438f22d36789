// Package resources holds what is built into the programs: the rule tables, the bestiary and the icon.
package resources

import "embed"

// Tables holds the rule tables under rules/, and under guide/ the titles, choices and bounds of their keys.
//
//go:embed rules/*.toml guide/*.toml
var Tables embed.FS

// Bestiary is the standard creatures, as TOML.
//
//go:embed bestiary.toml
var Bestiary string

// Icon is Muster's icon as a PNG.
//
//go:embed icon.png
var Icon []byte

// Credits is the project's NOTICE, which embedding cannot reach from here. A test keeps the two alike.
//
//go:embed credits.txt
var Credits string
