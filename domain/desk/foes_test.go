package desk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
)

// creatures makes some of one kind from the bestiary, each with the same hit points.
func (g *game) creatures(count int, kind string, hp int) []*roster.Character {
	c := must.Have(g.Bestiary().Find(kind))
	return slices.Repeat([]*roster.Character{new(must.Have(c.Sheet(g.Rules(), c.Name, hp)))}, count)
}

// lair sets up Ann, who has a sword and hits AC 10 on 7, against some foes.
func (g *game) lair(by combat.Game, foes ...[]*roster.Character) entity.ID {
	g.t.Helper()
	g.edit(g.ann, swordsman)
	id := must.Have(g.AddFight(by, "Lair"))
	must.Succeed(g.t, g.EnterMelee(id, 0, g.ann))
	must.Succeed(g.t, g.EnterFoes(id, 1, slices.Concat(foes...)...))
	return id
}

func (g *game) foe(fight entity.ID, name string) entity.ID {
	return must.Have(g.Campaign().CharacterNamesIn(fight).Find(name)).ID
}

// kill has the GM strike some foes dead.
func (g *game) kill(fight entity.ID, names ...string) {
	g.t.Helper()
	for _, name := range names {
		g.setHP(fight, g.foe(fight, name), -10)
	}
}

func TestFoesAreNumberedAndNeverReachTheRosterUnasked(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(2, "orc", 5), g.creatures(1, "ogre", 19))
	must.Succeed(t, g.NameSide(id, 1, "The Red Hand"))
	g.reopen()
	must.Equal(t, "the sides", g.Campaign().FightSummary(id).Sides, [2]string{"Ann", "The Red Hand"})
	must.Succeed(t, g.BeginFight(id))
	before := g.snapshot()
	must.Succeed(t, g.EnterFoes(id, 1, slices.Concat(g.creatures(1, "orc", 5), g.creatures(1, "ogre", 19))...))
	var names []string
	for _, c := range g.melee(id).On(1) {
		names = append(names, c.Name)
	}
	must.Equal(t, "their names", names, []string{"Orc 1", "Orc 2", "Ogre", "Orc 3", "Ogre 2"})
	g.undoesTo(before)

	g.refuses(entity.ErrOutOfRange, func() error { return g.EnterFoes(id, 1, g.creatures(57, "orc", 5)...) })
	g.refuses(entity.ErrNameTaken, func() error {
		return g.Together(func() error { return g.EnterMelee(id, 0, g.add("Ogre", roster.NPC)) })
	})
	g.kill(id, "Orc 1", "Orc 2", "Ogre")
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "the roster", len(g.Campaign().Characters.All()), 2)
	must.Equal(t, "the verdict", g.melee(id).Verdict(), "Ann felled the Red Hand in round 1.")
}

func TestAFoeIsKeptOrTakenPrisonerWithItsWounds(t *testing.T) {
	g := newGame(t)
	g.add("Orc 2", roster.NPC)
	id := g.lair(combat.OSRIC, g.creatures(4, "orc", 5))
	first, second, third := g.foe(id, "Orc 1"), g.foe(id, "Orc 2"), g.foe(id, "Orc 3")
	must.Succeed(t, g.BeginFight(id))
	g.setHP(id, first, -2)
	g.setHP(id, second, 3)
	g.refuses(desk.ErrNotEligible, func() error { return g.TakePrisoner(id, first) })
	must.Succeed(t, g.QuitFight(id, second, d20.Yielded))
	must.Succeed(t, g.QuitFight(id, third, d20.Fled))
	g.kill(id, "Orc 4")
	const verdict = "Ann beat Orc 1–4 in round 1. Felled: Orc 1 and Orc 4. Fled: Orc 3. Yielded: Orc 2."
	must.Equal(t, "the verdict", g.melee(id).Verdict(), verdict)
	record := fmt.Sprint(must.Have(report.Melee(g.melee(id), nil, report.PlayersCopy(g.Campaign()))))
	must.Contain(t, record, "Ann beat four orcs in round 1.")
	must.Contain(t, record, "Orc 1: Senseless.\nOrc 2: Yielded.\nOrc 3: Fled.\nOrc 4: Dead.")

	must.Equal(t, "who can be taken", g.PossiblePrisoners(id), []entity.ID{first, second})
	must.Succeed(t, g.TakePrisoner(id, first))
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "the first, who is tended", fmt.Sprint(g.character(first).Status, " ", g.character(first).HP), "captive -2")
	g.reopen()
	before := g.snapshot()
	must.Succeed(t, g.KeepFoe(id, second))
	kept := g.character(second)
	must.Equal(t, "the second", fmt.Sprint(kept.Name, ", ", kept.Status, ", ", kept.HP), "Orc 3, active, 3")
	g.refuses(desk.ErrNotEligible, func() error { return g.KeepFoe(id, second) })
	g.undoesTo(before)
}

func TestAFightsOwnFoeGoesWithItToThePlotAndBack(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.SouthSeasMelee, g.creatures(2, "orc", 5))
	must.Succeed(t, g.BeginFight(id))
	g.kill(id, "Orc 1")
	must.Succeed(t, g.TakeToPlot(id))
	g.reopen()
	must.Equal(t, "the duelist", g.Campaign().Duels.Get(id).Setup.Sides[1].Character, g.foe(id, "Orc 2"))
	must.Succeed(t, g.LeavePlot(id))
	must.Succeed(t, g.TakeToPlot(id))
	must.Succeed(t, g.QuitFight(id, g.foe(id, "Orc 2"), d20.Yielded))
	must.Equal(t, "the XP for both", must.Have(g.SpoilsOf(id)).Award.XP.Total(), 30)
	must.Succeed(t, g.ApplyFight(id))
}

func TestADuelsRivalIsTypedAndBelongsToIt(t *testing.T) {
	g := newGame(t)
	id := must.Have(g.AddFight(combat.SouthSeas, "At dawn"))
	roll := len(g.Campaign().Characters.All())
	for _, rival := range [][2]string{
		{"a bandit", "Bandit"}, {"orc", "Orc"}, {"Thug: AC 7; HD 2; hp 9; D 1-6", "Thug"}, {"Rochefort, fighter 5, rapier", "Rochefort"},
	} {
		must.Succeed(t, g.EnterTypedRival(id, 1, rival[0]))
		must.Equal(t, "the duel's foes", len(g.Campaign().Belongings(id).Foes), 1)
		must.Equal(t, "the rival", g.Campaign().NameOf(g.Campaign().Duels.Get(id).Setup.Sides[1].Character), rival[1])
	}
	g.refuses(entity.ErrOutOfRange, func() error { return g.EnterTypedRival(id, 0, "8 orcs") })
	g.refusesSaying("give a class", func() error { return g.EnterTypedRival(id, 0, "Milady") })
	g.refusesSaying("did you mean rapier", func() error { return g.EnterTypedRival(id, 0, "Milady, thief 5, rapeir") })
	must.Succeed(t, g.EnterTypedRival(id, 0, "Rochefort, thief 5, rapier"))
	g.reopen()
	must.Succeed(t, g.BeginFight(id))
	must.Succeed(t, g.PlayOutFight(id))
	must.Succeed(t, g.ApplyFight(id))
	must.Equal(t, "the namesake", g.Campaign().Duels.Get(id).Fighter(0).Name, "Rochefort 2")
	must.Equal(t, "the roster", len(g.Campaign().Characters.All()), roll)
}

func TestAStealthyFoeSurprisesMoreOftenAndAnAlertOneIsSurprisedLess(t *testing.T) {
	g := newGame(t)
	foes := g.creatures(1, "bugbear", 15)
	foes[0].Arms.AsFoe.Alert = true
	id := g.lair(combat.OSRIC, foes)
	must.Succeed(t, g.EditMeleeSetup(id, func(s *melee.Setup) {
		s.Surprise = melee.EitherSurprised
		s.Entrants[1].Auto = false
	}))
	must.Succeed(t, g.BeginFight(id))
	g.throw(g.StartMeleeRound, id, "surprise=3", "surprise=2")
	must.Equal(t, "Ann's segments", g.melee(id).Fighter(g.ann).SurpriseSegments, 3)
	must.Equal(t, "the bugbear's", g.melee(id).Fighter(g.foe(id, "Bugbear")).SurpriseSegments, 0)
}

func TestAZombieStrikesLastAndASkeletonShrugsOffHalfOfASwordsBlow(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(1, "skeleton", 8), g.creatures(1, "zombie", 9))
	must.Succeed(t, g.BeginFight(id))
	g.throw(g.StartMeleeRound, id, "initiative=1", "initiative=6", "attack=1")
	must.Equal(t, "who follows the skeleton", g.melee(id).Actor().Name, "Ann")
	g.strike(id, "attack=20", "damage=7", "attack=1")
	must.Equal(t, "the skeleton's hp", g.melee(id).Fighter(g.foe(id, "Skeleton")).HP, 4)
	g.refuses(d20.ErrNotAllowed, func() error { return g.CheckMorale(id, melee.MoraleCall{Side: 1}) })
}

func TestFoesAreTypedInALineWithTheirDice(t *testing.T) {
	g := newGame(t)
	id := must.Have(g.AddFight(combat.OSRIC, "Lair"))
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	script := &ask.Script{Faces: strings.Fields("2  1 2  8 8  3 4 5 6")}
	must.Succeed(t, g.Scripted(script, func() error { return g.PitPartyAgainst(id, "1d4 gnolls and an ogre") }))
	must.Equal(t, "the foes", g.ownFoes(id), "Gnoll 1 3, Gnoll 2 16, Ogre 19")
	must.Equal(t, "the party", g.melee(id).Setup.On(0)[0].Character, g.ann)
	g.refusesSaying("did you mean gnoll", func() error { return g.EnterTypedFoes(id, 1, "3 gnols") })
	g.refusesSaying("at most 60 fighters", func() error { return g.EnterTypedFoes(id, 1, "300 orcs") })
	g.refusesSaying("would make 61", func() error { return g.EnterTypedFoes(id, 1, "57 orcs") })
}

func (g *game) ownFoes(id entity.ID) string {
	var foes []string
	for _, foe := range g.Campaign().Belongings(id).Foes {
		foes = append(foes, fmt.Sprint(foe.Name, " ", foe.Sheet.HP))
	}
	return strings.Join(foes, ", ")
}

func TestPastedBlocksMakeFoesWithTheirMoraleXPAndPowers(t *testing.T) {
	g := newGame(t)
	id := must.Have(g.AddFight(combat.OSRIC, "Crypt"))
	const blocks = "2 Skeletons: AC 7; HD 1; hp 4, 7; D 1-6\n\nBog thing: AC 5; HD 3; D 2-8; SA acid spit; SD nil; ML 8; XP 120"
	script := &ask.Script{Faces: strings.Fields("1 2 3")}
	must.Succeed(t, g.Scripted(script, func() error { return g.EnterTypedFoes(id, 1, blocks) }))
	must.Equal(t, "the foes", g.ownFoes(id), "Skeleton 1 4, Skeleton 2 7, Bog thing 6")
	skeleton, thing := g.Campaign().Sheet(g.foe(id, "Skeleton 1")), g.Campaign().Sheet(g.foe(id, "Bog thing"))
	must.Hold(t, "a skeleton is undead and fearless", skeleton.Is(rules.Undead) && skeleton.Arms.AsFoe.Fearless)
	must.Equal(t, "its XP, by the bestiary", skeleton.DefeatXP(g.Rules().Characters).Total(), 19)
	spit := []string{"SA: acid spit"}
	must.Equal(t, "the thing", thing.Arms.AsFoe, roster.AsFoe{Morale: 65, Powers: spit, OwedOnHit: spit})
	must.Equal(t, "its XP, as stated", thing.DefeatXP(g.Rules().Characters).Total(), 120)
}

func TestAnImportedCampaignNeverGivesAFoesIDToAnyoneElse(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(8, "orc", 5))
	exported := must.Have(g.ImportExporter().Export())
	fresh := newGame(t)
	must.Succeed(t, fresh.ReplaceCampaign("a file", must.Have(fresh.ImportExporter().Unpack(exported))))
	must.Hold(t, "a newcomer's id is past theirs", fresh.add("Bo", roster.PC) > fresh.foe(id, "Orc 8"))
}
