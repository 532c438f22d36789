package sample_test

import (
	"path/filepath"
	"slices"
	"testing"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/skirmish"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/school"
	"muster/persistence/campaignfile"
)

func openSample(t *testing.T) *desk.Desk {
	t.Setenv("HOME", t.TempDir())
	start := campaignfile.Start{Sample: true, Seed: new(uint64(1))}
	file := must.Have(campaignfile.Create(filepath.Join(t.TempDir(), "sample.muster"), start))
	t.Cleanup(func() { must.Succeed(t, file.Close()) })
	return file.Desk
}

func TestTheSampleHasAPartyBattlesToFightAndOneToPrint(t *testing.T) {
	d := openSample(t)
	must.Equal(t, "the step to undo", d.History().Undo, "")
	party := d.Campaign().Characters.Where(func(c *roster.Character) bool { return c.Kind == roster.PC && c.CheckCanFight() == nil })
	must.Hold(t, "there is a party", len(party) >= 2)
	phases := map[battle.Phase]int{}
	for _, b := range d.Campaign().Battles.All() {
		phases[b.Phase]++
		if b.Phase == battle.Planning {
			must.Succeed(t, d.Together(func() error {
				for _, stage := range []func(entity.ID) error{d.BeginBattle, d.PlayDay, d.ConcludeBattle, d.ApplyAftermath} {
					must.Succeed(t, stage(b.ID))
				}
				return nil
			}))
		}
		must.Have(report.Battle(d.Campaign().Battles.Get(b.ID), must.Have(d.BattleLog(b.ID)), report.Copy{}))
		if b.Phase == battle.Planning {
			must.Have(d.Undo())
		}
	}
	must.Hold(t, "two battles are to be fought and one is over", phases[battle.Planning] >= 2 && phases[battle.Closed] >= 1)
}

func TestTheSampleHasADuelFoughtAndOneWithPassesToFight(t *testing.T) {
	d := openSample(t)
	duels := d.Campaign().Duels.All()
	must.Equal(t, "duels", len(duels), 2)
	must.Equal(t, "the first duel", duels[0].Stage, duel.Applied)
	must.Equal(t, "the second duel", duels[1].Stage, duel.Planning)
	for _, c := range d.DuelCandidates(&duels[1].Setup) {
		must.Hold(t, c.Sheet.Name+" knows a pass", len(c.Passes) > 0)
	}
	must.Succeed(t, d.BeginFight(duels[1].ID))
	must.Succeed(t, d.PlayOutFight(duels[1].ID))
}

func TestTheSampleHasABrawlInWhichAnOnlookerCanStealAPass(t *testing.T) {
	d := openSample(t)
	id := must.Have(d.Campaign().FightNames().Find("Brawl at the Drowned Rat")).ID
	setup := d.Campaign().Melees.Get(id).Setup
	must.Equal(t, "the game", setup.Game(), combat.SouthSeasMelee)
	must.Equal(t, "the sides", [2]int{len(setup.On(0)), len(setup.On(1))}, [2]int{2, 5})
	must.Succeed(t, setup.StuntRefusal(d.Rules().Duel.D20, d20.LetFall, nil, nil))
	for _, e := range setup.On(0) {
		fencer := d.Candidate(e.Character)
		must.Hold(t, fencer.Sheet.Name+" knows a pass", len(fencer.Passes) > 0)
		must.Equal(t, "what "+fencer.Sheet.Name+" will be without", setup.Warnings(e, fencer, d.Rules()), nil)
	}
	must.Succeed(t, d.BeginFight(id))
	sting := d20.PassUse{By: setup.On(0)[0].Character, Pass: "Swift Sting", Weapon: "rapier"}
	canSteal := func(w desk.Witness) bool { return w.Name == "Tobren Vask" && w.Refusal == "" }
	must.Hold(t, "Tobren can steal Swift Sting", slices.ContainsFunc(d.Witnesses(id, sting), canSteal))
	must.Succeed(t, d.PlayOutFight(id))
	must.Hold(t, "a pass is made", len(d.PassesSeen(id)) > 0)
}

func TestTheSampleHasSomeoneInEveryStateOfLearning(t *testing.T) {
	states := map[school.State]bool{}
	for _, p := range openSample(t).Party() {
		for _, s := range p.Studies {
			states[s.State] = true
		}
	}
	for _, state := range []school.State{
		school.Training, school.Locked, school.Practising, school.AwaitingSlot, school.Mastered, school.Lapsed, school.Retraining,
	} {
		must.Hold(t, "someone in the party is "+string(state), states[state])
	}
}

func TestTheSampleHasAnOrdinaryFightThatEndsInSpoils(t *testing.T) {
	d := openSample(t)
	id := must.Have(d.Campaign().FightNames().Find("The ogre's den")).ID
	must.Equal(t, "its own foes", len(d.Campaign().Belongings(id).Foes), 9)
	must.Succeed(t, d.BeginFight(id))
	must.Succeed(t, d.PlayOutFight(id))
	spoils := must.Have(d.SpoilsOf(id))
	must.Equal(t, "the gold", spoils.Award.Gold, 240+90+200)
	must.Have(d.ShareSpoils(id, spoils))
}

func TestTheSamplesSkirmishHasAPCWhoIsAMagus(t *testing.T) {
	d := openSample(t)
	id := must.Have(d.Campaign().FightNames().Find("Ambush at the toll bridge")).ID
	must.Succeed(t, d.BeginFight(id))
	isPlayersMagus := func(f *skirmish.Fighter) bool { return f.Player && f.Profile.Magus }
	must.Hold(t, "a PC is a magus", slices.ContainsFunc(d.Campaign().Skirmishes.Get(id).State.Fighters, isPlayersMagus))
	must.Succeed(t, d.PlayOutFight(id))
}
