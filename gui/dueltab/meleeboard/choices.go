package meleeboard

import (
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/explain"
	"muster/domain/odds"
)

// mostLikely is how many actions have a tile. The rest are in the menus.
const mostLikely = 6

// The menus of actions.
const (
	attacksMenu  = "Attacks"
	defencesMenu = "Defences"
	stuntsMenu   = "Stunts"
	kungFuMenu   = "Kung-fu"
	spellsMenu   = "Spells"
	otherMenu    = "Other"
)

func menuOf(c melee.Choice) string {
	switch c.Move {
	case melee.Stunt:
		return stuntsMenu
	case melee.Technique:
		return kungFuMenu
	case melee.Cast, melee.SpellAttack, melee.TurnUndead:
		return spellsMenu
	case d20.Block, d20.ShieldBlock, d20.CounterTrap, d20.CounterDisarm, d20.Parry:
		return defencesMenu
	case melee.Attack, melee.Pummel, melee.Hurl, melee.Charge, melee.Topple, melee.Unhorse, melee.ShieldPunch, d20.Disarm, d20.Trap,
		d20.Sap, d20.Trip, melee.Grapple, melee.Takedown, melee.Shove, melee.Choke, melee.Lob, melee.Boulder, melee.Slay, melee.Bind:
		return attacksMenu
	}
	return otherMenu
}

// likelihood is how soon a choice comes among the tiles.
type likelihood int

const (
	// foremost is what Enter does, if there is any: the plain attack, or else a way to get back into the fight.
	foremost likelihood = iota
	recovering
	usual
	occasional
	unlikely
)

func likelihoodOf(m *melee.Melee, c melee.Choice) likelihood {
	actor := m.Actor()
	stunt := d20.Stunt(c.Item)
	switch {
	case c.Bar != "":
		return unlikely
	case c.Move == melee.Attack:
		return foremost
	case c.Move == melee.Wield && c.Item != "" && !actor.Armed() && !actor.FightsUnarmed(m.Rules):
		return recovering
	case c.Move == melee.Stunt && (stunt == d20.Wipe || stunt == d20.HoldCloak):
		return usual
	case c.Move == melee.Stunt && stunt == d20.Sand, c.Move == melee.Wield && c.Item != "":
		return occasional
	case c.Move == melee.Charge && (actor.Mount != "" || m.State.Round <= 1):
		return occasional
	}
	switch c.Move {
	case melee.BreakFree, melee.Stand, melee.ClimbBack, melee.PullOffCloak:
		return recovering
	case melee.Aid, melee.Descend, melee.Choke, melee.Technique, melee.Slay, melee.Bind, melee.Wake:
		return usual
	case d20.Disarm, d20.Parry, melee.Hurl, melee.Brace, melee.Grapple, melee.Wait:
		return occasional
	}
	return unlikely
}

// likeliest picks the few choices that have a tile, with a caster's spells first and the end of the turn last.
// lead is the one that Enter takes: a spell only if it is worth more than the plain attack.
// If that attack is barred and nothing would mend that, it leads all the same, so that Enter says why and does no harm.
func likeliest(m *melee.Melee, choices []melee.Choice) (likely []melee.Choice, lead int) {
	find := func(move melee.Move) melee.Choice {
		return choices[slices.IndexFunc(choices, func(c melee.Choice) bool { return c.Move == move })]
	}
	likely = slices.DeleteFunc(slices.Clone(choices), func(c melee.Choice) bool { return likelihoodOf(m, c) == unlikely })
	slices.SortStableFunc(likely, func(x, y melee.Choice) int { return int(likelihoodOf(m, x) - likelihoodOf(m, y)) })
	if len(likely) == 0 || likelihoodOf(m, likely[0]) > recovering {
		likely = slices.Insert(likely, 0, find(melee.Attack))
	}
	spells := likelySpells(m, choices, find(melee.Attack))
	if len(spells) == 0 || spells[0].Worth <= find(melee.Attack).Worth {
		lead = len(spells)
	}
	likely = append(spells, likely...)
	return append(likely[:min(len(likely), mostLikely-1)], find(melee.Pass)), lead
}

// withOneFlask has one choice stand for all the things that can be thrown to burst.
func withOneFlask(choices []melee.Choice) []melee.Choice {
	first := slices.IndexFunc(choices, func(c melee.Choice) bool { return c.Move == melee.Lob })
	if first < 0 {
		return choices
	}
	choices[first].Label = "Throw a flask…"
	choices[first].Note = "oil, holy water, acid"
	flask := choices[first].Item
	return slices.DeleteFunc(choices, func(c melee.Choice) bool { return c.Move == melee.Lob && c.Item != flask })
}

// describeChoice gives a choice's chance and effect, or why it cannot be taken.
func describeChoice(c melee.Choice) string {
	switch {
	case c.Bar != "":
		return c.Bar
	case c.Roll == nil:
		return explain.Capital(c.Note)
	case c.Chance == 0:
		return "Cannot hit"
	case !c.Wrestling.IsZero():
		hitAndWin := c.Chance * odds.ChanceOver(c.Wrestling, c.Beat)
		return fmt.Sprintf("%d+ to hit, %s: %s in all", c.Roll.LowestHittingFace(), c.Note, explain.Percent(hitAndWin))
	case c.Note == "":
		return fmt.Sprintf("%d+ (%s)", c.Roll.LowestHittingFace(), explain.Percent(c.Chance))
	}
	return fmt.Sprintf("%d+ (%s); %s", c.Roll.LowestHittingFace(), explain.Percent(c.Chance), c.Note)
}
