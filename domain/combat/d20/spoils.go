package d20

import (
	"fmt"
	"maps"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Spoils are what the GM has said of a fight's XP and treasure, and how far they have come.
type Spoils struct {
	// Treasure is in the GM's words, as roster.ReadTreasure reads them.
	Treasure string `json:"treasure,omitzero"`
	// TypedXP has the GM's own figure for a Bounty, by its Key. It is replaced, never edited.
	TypedXP map[entity.ID]int `json:"typed_xp,omitempty"`
	// Due is set while they wait on the agenda, and Settled once they are shared out or forgone.
	Due     bool `json:"due,omitzero"`
	Settled bool `json:"settled,omitzero"`
}

// TypeXP sets the GM's own figure for a bounty or, for nil, takes it away.
func (s *Spoils) TypeXP(key entity.ID, xp *int) error {
	typed := map[entity.ID]int{}
	maps.Copy(typed, s.TypedXP)
	delete(typed, key)
	if xp != nil {
		typed[key] = *xp
	}
	s.TypedXP = typed
	if len(typed) == 0 {
		s.TypedXP = nil
	}
	return entity.CheckRange("XP", typed[key], 0, roster.MaxXPOrGold)
}

// Bounty is the XP for one foe, or for like ones together.
type Bounty struct {
	// Key is the id of the first of them, and Name one such as "Ogre" or "Orc × 8".
	Key  entity.ID
	Name string
	// Fates says how they came out, as in "5 slain, 3 fled".
	Fates string
	// XP is what the rules give, and Typed the GM's own figure, if there is one.
	XP    explain.Sum
	Typed *int
}

// Total is the XP that counts.
func (b Bounty) Total() int {
	if b.Typed != nil {
		return *b.Typed
	}
	return b.XP.Total()
}

// Claimants is the side that has the spoils: the one with PCs or, if both or neither have any, the winners.
// It is empty if that leaves nobody.
func (r Results) Claimants() []Result {
	side := func(won bool) []Result {
		return slices.DeleteFunc(slices.Clone(r.Fighters), func(f Result) bool { return f.Won != won })
	}
	hasPC := func(side []Result) bool { return slices.ContainsFunc(side, func(f Result) bool { return f.Player }) }
	winners, losers := side(true), side(false)
	switch {
	case hasPC(losers) && !hasPC(winners):
		return losers
	case r.Drawn && hasPC(winners) == hasPC(losers):
		return nil
	}
	return winners
}

// Dies reports whether a fighter is dead, or will be when the results are applied.
func (f *Fighter) Dies() bool { return f.Fate == Dead || f.Doomed() && !f.Aided }

// Bounties lists the XP for the foes of the Claimants. sheetOf gives a foe's sheet, or nil if it has been deleted.
func (r Results) Bounties(scene Scene, spoils Spoils, sheetOf func(entity.ID) *roster.Character, set *rules.Characters) []Bounty {
	claimants := r.Claimants()
	if claimants == nil {
		return nil
	}
	var bounties []Bounty
	for _, band := range r.bandsOf(!claimants[0].Won) {
		name, _ := band[0].NameAndNumber()
		b := Bounty{Key: band[0].ID, Name: fmt.Sprintf("%s × %d", name, len(band))}
		var fates []string
		for _, foe := range band {
			fate, counts := r.defeatOf(foe, scene)
			fates = append(fates, fate)
			xp := defeatXP(foe.Fighter, sheetOf(foe.ID), set)
			switch {
			case !counts:
				b.XP = b.XP.Join(explain.Of("for "+foe.Name+", "+fate, 0))
			case len(band) == 1:
				b.XP = xp
			default:
				b.XP = b.XP.Join(explain.Of(fmt.Sprintf("for %s (%s)", foe.Name, xp), xp.Total()))
			}
		}
		b.Fates = countFates(fates)
		if len(band) == 1 {
			b.Name = band[0].Name
		}
		if typed, has := spoils.TypedXP[b.Key]; has {
			b.Typed = &typed
		}
		bounties = append(bounties, b)
	}
	return bounties
}

// bandsOf gathers those of a side whose names differ only by a number.
func (r Results) bandsOf(won bool) (bands [][]Result) {
	places := map[string]int{}
	for _, f := range r.Fighters {
		name, _ := f.NameAndNumber()
		place, found := places[name]
		switch {
		case f.Won != won:
		case found:
			bands[place] = append(bands[place], f)
		default:
			places[name] = len(bands)
			bands = append(bands, []Result{f})
		}
	}
	return bands
}

// defeatOf says in a word how a foe came out, and whether that earns XP. The loser of a bout to first blood
// or disarming walks away, and those of a side that is not beaten are looked after by their friends.
func (r Results) defeatOf(foe Result, scene Scene) (fate string, counts bool) {
	beaten := !r.Drawn && !foe.Won
	switch {
	case foe.Dies():
		return "slain", true
	case foe.Fate == Fled || foe.Fate == Plunged:
		return "put to flight", true
	case beaten && (scene.Terms == ToFirstBlood || scene.Terms == ToDisarming):
		return "beaten only by the terms", false
	case beaten || r.Drawn && foe.Fate == Yielded:
		return "taken", true
	}
	return "not defeated", false
}

func defeatXP(foe *Fighter, sheet *roster.Character, set *rules.Characters) explain.Sum {
	if sheet == nil {
		sheet = &roster.Character{Kind: roster.NPC, Level: foe.Level, MaxHP: foe.MaxHP}
	}
	return sheet.DefeatXP(set)
}

func countFates(fates []string) string {
	if len(fates) == 1 {
		return fates[0]
	}
	counts := map[string]int{}
	var kinds []string
	for _, fate := range fates {
		if counts[fate] == 0 {
			kinds = append(kinds, fate)
		}
		counts[fate]++
	}
	for i, fate := range kinds {
		kinds[i] = fmt.Sprintf("%d %s", counts[fate], fate)
	}
	return explain.List(kinds, "and")
}
