package d20

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Results are how a duel or a melee came out.
type Results struct {
	Verdict string
	Drawn   bool
	// Ending is the fight's outcome as its game stores it, or the fate of a lone loser who died. Round is its last.
	Ending   string
	Round    int
	Fighters []Result
}

// Result is how a fight came out for one fighter.
type Result struct {
	*Fighter
	// Won marks the winning side. If the fight was drawn, it only tells the two sides apart.
	Won bool
	// Foes names the other side.
	Foes string
	// Toll lists what the fight has cost the fighter.
	Toll []string
	// Apply writes that cost on the character's sheet, all but the BrokenWeapons.
	Apply func(*roster.Character)
}

// Of is one character's result, or nil if they were not in the fight.
func (r Results) Of(id entity.ID) *Result {
	for i := range r.Fighters {
		if r.Fighters[i].ID == id {
			return &r.Fighters[i]
		}
	}
	return nil
}

// Victory is how the winners won. Over several foes it is the fate that all of them met, or nothing if their fates differ.
func (r Results) Victory() string {
	losers := slices.DeleteFunc(slices.Clone(r.Fighters), func(f Result) bool { return f.Won })
	switch {
	case len(losers) < 2:
		return r.Ending
	case slices.ContainsFunc(losers, func(f Result) bool { return f.Fate != losers[0].Fate }):
		return ""
	}
	return string(losers[0].Fate)
}

// Verb says what a fighter did to their foes, as in "Ann beats Rook".
func (r Results) Verb(of Result) string {
	switch {
	case r.Drawn:
		return "draws with"
	case of.Won:
		return "beats"
	}
	return "loses to"
}

// Wounds lists the fighter's conditions that last until healed.
func (f *Fighter) Wounds(core *rules.D20) []roster.Wound {
	var wounds []roster.Wound
	for _, c := range f.Conditions {
		if c.Rule(core).Ends == rules.EndsWhenHealed {
			wounds = append(wounds, roster.Wound{Condition: c.ID, Stacks: c.Stacks})
		}
	}
	return wounds
}

// mergeWounds returns a sheet's wounds with those that the fight has added or taken away.
func (f *Fighter) mergeWounds(core *rules.D20, sheet []roster.Wound) []roster.Wound {
	stacks := map[string]int{}
	for _, w := range slices.Concat(sheet, f.Wounds(core)) {
		stacks[w.Condition] += w.Stacks
	}
	for _, w := range f.StartWounds {
		stacks[w.Condition] -= w.Stacks
	}
	var wounds []roster.Wound
	for _, kind := range core.Conditions {
		if n := stacks[kind.ID]; n > 0 {
			wounds = append(wounds, roster.Wound{Condition: kind.ID, Stacks: min(n, max(kind.Stacks, 1))})
		}
	}
	return wounds
}

// ApplyResults writes on a sheet what a fight did to the fighter. Damage and wounds are
// applied as a difference, so that those taken elsewhere are not counted twice.
func (f *Fighter) ApplyResults(core *rules.D20, c *roster.Character) {
	c.HP = min(max(c.HP+f.HP-f.StartHP, core.DeadAt), c.MaxHP)
	c.DP = min(max(c.DP+f.DP-f.StartDP, 0), c.MaxDP)
	c.Wounds = f.mergeWounds(core, c.Wounds)
	c.Arms.Subdual = max(c.Arms.Subdual+f.Subdual-f.StartSubdual, 0)
	for _, adept := range f.Withstood {
		if !slices.Contains(c.Arms.SavedAgainst, adept) {
			c.Arms.SavedAgainst = append(slices.Clip(c.Arms.SavedAgainst), adept)
		}
	}
	c.Arms.SlotsSpent = append(c.Arms.SlotsSpent, f.SlotsSpent...)
	f.applyShieldLoss(c)
	if f.Fate == Dead || c.Status == roster.Dead {
		c.Status = roster.Dead
		c.HP = min(c.HP, 0)
		c.Arms.Subdual = 0
	}
}

// DamageTaken is the damage that the fighter has taken in this fight.
func (f *Fighter) DamageTaken() int { return f.StartHP - f.HP + f.StartDP - f.DP }

// BrokenWeapons names the weapons that the fight has broken.
func (f *Fighter) BrokenWeapons() []string {
	broken := slices.Clone(f.DiscardedWeapons)
	for _, h := range f.Hands() {
		if h.Grip == Broken {
			broken = append(broken, h.ItemName())
		}
	}
	return broken
}

// Losses lists what the fight has cost the fighter in damage, wounds and gear.
func (f *Fighter) Losses(core *rules.D20) []string {
	lines := []string{"Unhurt."}
	if f.DamageTaken() > 0 {
		lines = []string{fmt.Sprintf("Took %d damage, leaving %s.", f.DamageTaken(), f.Health())}
	}
	for _, w := range f.Wounds(core) {
		lines = append(lines, Condition{ID: w.Condition, Stacks: w.Stacks}.Describe(core, 0)+".")
	}
	for _, weapon := range f.BrokenWeapons() {
		lines = append(lines, "The "+weapon+" is broken.")
	}
	if f.Fate != Dead && f.Subdual > 0 {
		lines = append(lines, fmt.Sprintf("Subdual damage: %d, which comes back at 1 an hour.", f.Subdual))
	}
	if f.ShieldSacrifices > 0 {
		lines = append(lines, f.describeShieldLoss())
	}
	if len(f.SlotsSpent) > 0 && f.Player && f.Fate != Dead {
		lines = append(lines, "Spent "+explain.Count(len(f.SlotsSpent), "spell slot", "spell slots")+".")
	}
	return lines
}
