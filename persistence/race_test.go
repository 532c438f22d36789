//go:build race

package persistence

// The race detector slows SQLite tenfold, so these games are short. "make test" plays them in full without it.
func init() { *moves, *kills = 48, 3 }
