package persistence

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/school"
)

// The campaign format1-unsound has house rules that are out of bounds, beside a sound one of dueling.guess = 3.
// A battle, a duel, a melee and a skirmish have begun by them, and the battle of 300 men a side has passed
// a night in which 1,000% of the wounded came back. Its last step mended one more, dueling.most_rounds = -3.

func openUnsound(t *testing.T) *game {
	t.Parallel()
	g, _ := openFrozen(t, "format1-unsound")
	return g
}

// faultyKeys lists the last key of each fault, under "house rules" or the name of its battle or fight.
func (g *game) faultyKeys() map[string][]string {
	keys := map[string][]string{}
	for _, found := range g.RuleFaults() {
		whose := "house rules"
		if found.Fight != nil {
			whose = found.Fight.Name
		}
		for _, fault := range found.Faults {
			keys[whose] = append(keys[whose], fault.Place[len(fault.Place)-1])
		}
	}
	return keys
}

func TestACampaignWithRulesOutOfBoundsOpensAndNamesThem(t *testing.T) {
	g := openUnsound(t)
	must.Equal(t, "the keys to mend", g.faultyKeys(), map[string][]string{
		"house rules": {"winner_wounded", "wounded_return", "months", "dice", "initiative_die", "rear", "prone"},
		"Ford":        {"winner_wounded", "wounded_return"},
		"Quarrel":     {"months", "dice", "initiative_die"},
		"Brawl":       {"rear"},
		"Ambush":      {"prone"},
	})
	must.Equal(t, "the sound house rule", g.Rules().Duel.Guess, 3)
	must.Equal(t, "the same in the duel", g.Campaign().Duels.Get(g.fightNamed("Quarrel")).Rules.Guess, 3)

	must.Have(g.Undo())
	must.Equal(t, "the keys to mend in the history", g.faultyKeys()["house rules"][5], "most_rounds")
	must.Equal(t, "the longest duel", g.Rules().Duel.MostRounds, 200)
}

func TestRulesOutOfBoundsAreKeptAsTypedUntilMended(t *testing.T) {
	g := openUnsound(t)
	must.Succeed(t, g.ImportRules("a letter", "[mass-battle]\nturns_a_day = 8\nwinner_wounded = 60"))
	must.Fail(t, g.ImportRules("a letter", "[schools]\nmonths = -6"), entity.ErrOutOfRange)
	g.reopen()
	must.Contain(t, must.Have(g.HouseRules()), "turns_a_day = 8", "winner_wounded = 60", "wounded_return = 1000", "months = -5")
	must.Equal(t, "the mended rule", g.Rules().Mass.WinnerWounded, 60)
	must.Equal(t, "the faults left", len(g.faultyKeys()["house rules"]), 6)
}

func TestWhatBeganByRulesOutOfBoundsPlaysToASoundEnd(t *testing.T) {
	g := openUnsound(t)
	for _, fight := range g.Campaign().Fights() {
		must.Succeed(t, g.PlayOutFight(fight.ID))
		must.Equal(t, "the phase of "+fight.Name, g.Campaign().FightSummary(fight.ID).Phase, combat.Over)
		must.Succeed(t, g.RemoveFight(fight.ID))
	}

	ford := g.Campaign().Battles.All()[0].ID
	must.Succeed(t, g.PlayDay(ford))
	must.Succeed(t, g.ConcludeBattle(ford))
	must.Succeed(t, g.ApplyAftermath(ford))
	for _, side := range battle.Sides() {
		men := g.Campaign().Battles.Get(ford).Casualties(side).Men()
		must.Hold(t, "no count of men is below 0", min(men.Dead, men.Wounded, men.Fit()) >= 0)
	}
	for _, unit := range g.Campaign().Units.All() {
		must.Succeed(t, new(*unit).Normalise(g.Rules()))
	}

	ann := must.Have(g.Campaign().CharacterNames().Find("Ann")).ID
	must.Succeed(t, g.Learn(school.Request{Act: school.Join, Character: ann, School: "Rhildric"}))
	must.Succeed(t, g.Learn(school.Request{Act: school.Begin, Character: ann, Subject: "Show of Force"}))
	must.Equal(t, "the days of a course", g.Pupil(ann).Course().Days, 30)
	must.Equal(t, "whose rules are still at fault", len(g.RuleFaults()), 1)
	must.Have(Check(g.path))
}
