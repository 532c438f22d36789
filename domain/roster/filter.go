package roster

// Filter picks out a part of the roster.
type Filter string

// The filters. Each character passes Everyone and exactly one other.
const (
	Everyone Filter = "All"
	TheParty Filter = "Party"
	NPCs     Filter = "NPCs"
	Monsters Filter = "Monsters"
	TheGone  Filter = "Gone"
)

// Filters lists the filters.
func Filters() []Filter { return []Filter{Everyone, TheParty, NPCs, Monsters, TheGone} }

// Label is the filter as the GM reads it.
func (f Filter) Label() string { return string(f) }

// Passes reports whether the filter lets a character through.
func (f Filter) Passes(c *Character) bool {
	if f == Everyone {
		return true
	}
	if c.IsGone() {
		return f == TheGone
	}
	return f == map[Kind]Filter{PC: TheParty, NPC: NPCs, Monster: Monsters}[c.Kind]
}

// IsGone reports whether the character is dead or retired.
func (c *Character) IsGone() bool { return c.Status == Dead || c.Status == Retired }
