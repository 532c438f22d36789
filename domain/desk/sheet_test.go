package desk_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

func TestAMultiClassLevelGoesToTheClassThatIsDueWithItsHitPointsDivided(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) {
		c.SetOtherClasses([]roster.OtherClass{{Class: "thief", Level: 4}})
		c.Con = 15
		c.XP = 10_000
	})
	g.learn(g.ann, school.LevelUp, "", "hit die=6")
	g.reopen()
	ann := g.character(g.ann)
	must.Equal(t, "the classes", ann.ClassAndLevel(g.Rules().Characters), "Fighter 4/thief 5")
	must.Equal(t, "hit points, with (6 + 1) / 2 more", ann.MaxHP, 43)
	must.Equal(t, "the chronicle", g.entries(g.ann)[0].Text, "Ann reaches level 5 as a thief.")
}

func TestASecondClassOpensKungFuAtItsOwnLevel(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) {
		c.Class = "magic-user"
		c.Level = 9
	})
	ironShirt := school.Request{Act: school.Begin, Character: g.ann, Subject: "Iron Shirt"}
	g.refusesSaying("kung-fu is for monks and fighters", func() error { return g.Learn(ironShirt) })
	g.edit(g.ann, func(c *roster.Character) { c.SetOtherClasses([]roster.OtherClass{{Class: "kung-fu-monk", Level: 3}}) })
	must.Succeed(t, g.Learn(ironShirt))
	fighter := g.Combatant(g.ann)
	must.Equal(t, "the level of her techniques", fighter.KungFuLevel(), 3)
}

func TestEveryFightUsesTheSavesOfTheSheet(t *testing.T) {
	g := newDuelGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.Class = "paladin" })
	want := [...]int{11, 12, 13, 14, 14}
	for kind, save := range want {
		for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeas} {
			must.Equal(t, "on the sheet", g.character(g.ann).SaveIn(game, g.Rules(), kind).Total(), save)
		}
	}
	must.Succeed(t, g.BeginFight(g.affair))
	must.Equal(t, "in a duel", g.duel().Fighter(0).Saves, want)
	g.settle()
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee} {
		id := g.setUpMelee(game)
		must.Succeed(t, g.BeginFight(id))
		must.Equal(t, "in a melee", g.melee(id).State.Fighters[0].Saves, want)
		must.Succeed(t, g.EndNow(id))
	}
}

// setUpMelee sets Ann against the General.
func (g *game) setUpMelee(game combat.Game) entity.ID {
	g.t.Helper()
	id := must.Have(g.AddFight(game, "Brawl in "+string(game)))
	must.Succeed(g.t, g.EnterMelee(id, 0, g.ann))
	must.Succeed(g.t, g.EnterMelee(id, 1, g.general))
	return id
}

func TestOnlyRegenerationEndsALostEyeOrArmOrTheMasterSeal(t *testing.T) {
	g := newGame(t)
	permanent := []roster.Wound{
		{Condition: "sword-arm-lost", Stacks: 1}, {Condition: "eye-lost", Stacks: 2}, {Condition: "marked", Stacks: 1},
	}
	g.edit(g.ann, func(c *roster.Character) {
		c.Wounds = append([]roster.Wound{{Condition: "leg-cut", Stacks: 1}}, permanent...)
		must.Equal(t, "what healing ends", c.HealWounds(g.Rules()), []roster.Wound{{Condition: "leg-cut", Stacks: 1}})
	})
	must.Succeed(t, g.Heal(g.ann))
	must.Equal(t, "what it leaves", g.character(g.ann).Wounds, permanent)
	for _, w := range permanent {
		g.refuses(desk.ErrNeedsRegeneration, func() error { return g.HealWound(g.ann, w.Condition) })
		must.Succeed(t, g.Regenerate(g.ann, w.Condition))
	}
	must.Equal(t, "wounds left", len(g.character(g.ann).Wounds), 0)
	g.refuses(desk.ErrNothingToDo, func() error { return g.Regenerate(g.ann, "marked") })
}

func TestTheSheetsFiguresCountLastingWoundsInBothGames(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) {
		swordsman(c)
		c.Armour = "leather"
		c.Wounds = []roster.Wound{{Condition: "side-cut", Stacks: 3}, {Condition: "eye-lost", Stacks: 1}}
	})
	r := g.Rules()
	osric, southSeas := g.Combatant(g.ann), g.Duelist(g.ann)
	ac := g.character(g.ann).WoundedAC(r)
	must.Equal(t, "AC, which a cut side takes no further than 10", ac.String(), "8 leather + 2 cut side + 2 lost eye = 12")
	must.Equal(t, "AC in a melee", osric.FightingAC(r.OSRICFight(), d20.Exposure{}, 0).Total(), 12)
	must.Equal(t, "AC in a duel", southSeas.FightingAC(r.SouthSeasFight(), d20.Exposure{}, 0).Total(), 12)
	must.Equal(t, "to hit in OSRIC", osric.AttackLines(r.OSRICFight())[0].ToHit.String(), "-2 lost eye")
	must.Equal(t, "to hit in the South Seas", southSeas.AttackLines(r.SouthSeasFight())[0].ToHit.String(), "-2 lost eye")
}

func TestPassesGoByTheSheetsNatureEvenIfItChangesAfterTheSetUp(t *testing.T) {
	g := newDuelGame(t)
	brawl := g.setUpMelee(combat.SouthSeasMelee)
	isBeast := func() [2]bool {
		return [2]bool{g.duel().Setup.Sides[1].Beast, g.melee(brawl).Setup.Entrant(g.general).Beast}
	}
	g.edit(g.general, func(c *roster.Character) { c.SetNature(rules.Inhuman, true) })
	must.Equal(t, "an inhuman NPC, in the duel and the melee", isBeast(), [2]bool{true, true})

	g.edit(g.general, func(c *roster.Character) {
		c.Kind = roster.Monster
		c.Arms = roster.Arms{}
	})
	must.Equal(t, "an orc", isBeast(), [2]bool{})
	g.affair = g.arrange("With an unarmed orc")
	g.sting()
}

func TestUntypedHitPointsAndXPFollowTheSheetUntilTheyAreTypedOrEarned(t *testing.T) {
	g := newGame(t)
	bo := must.Have(g.AddCharacter(roster.New("Bo", roster.PC)))
	has := func(after string, hp, xp int) {
		t.Helper()
		g.reopen()
		c := g.character(bo)
		must.Equal(t, "hit points, full ones and XP after "+after, [3]int{c.HP, c.MaxHP, c.XP}, [3]int{hp, hp, xp})
	}
	has("nothing", 6, 0)
	g.edit(bo, func(c *roster.Character) { c.Level = 5 })
	has("a level", 28, 16_000)
	g.edit(bo, func(c *roster.Character) { c.Con = 16 })
	has("Constitution", 38, 16_000)
	g.edit(bo, func(c *roster.Character) { c.Class = "thief" })
	has("a class", 28, 10_000)
	g.edit(bo, func(c *roster.Character) { c.SetOtherClasses([]roster.OtherClass{{Class: "fighter", Level: 4}}) })
	has("a second class", (28+30)/2, 10_000)

	g.edit(bo, func(c *roster.Character) { c.AdjustMaxHP(must.Have(entity.ReadAdjustment("29"))) })
	must.Have(g.Award(roster.Award{XP: explain.Of("", 100), To: []entity.ID{bo}}))
	g.edit(bo, func(c *roster.Character) { c.Level = 2 })
	has("the average was typed, and XP was earned", 29, 10_050)
}

func TestALevelGainedInPlayEndsTheAverage(t *testing.T) {
	g := newGame(t)
	bo := must.Have(g.AddCharacter(roster.New("Bo", roster.PC)))
	g.learn(bo, school.LevelUp, "", "hit die=5")
	g.edit(bo, func(c *roster.Character) { c.Con = 18 })
	must.Equal(t, "hit points, though 11 was the average too", g.character(bo).MaxHP, 11)
}
