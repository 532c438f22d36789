package sample

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/roster"
	"muster/domain/school"
)

func (b *builder) arrangeDuel(name, first, second string, edit func(*duel.Setup)) {
	id := b.remember(name)(b.AddFight(combat.SouthSeas, name))
	b.check(b.ChooseDuelist(id, 0, b.ids[first]))
	b.check(b.ChooseDuelist(id, 1, b.ids[second]))
	b.check(b.EditDuelSetup(id, edit))
}

func (b *builder) pastDuel() {
	const past = "A wager in the drill yard"
	b.arrangeDuel(past, tobren, sergeant, func(s *duel.Setup) { s.Terms = d20.ToFirstBlood })
	b.check(b.BeginFight(b.ids[past]))
	b.check(b.PlayOutFight(b.ids[past]))
	b.check(b.ApplyFight(b.ids[past]))
	b.check(b.Heal(b.ids[tobren]))
	b.check(b.Heal(b.ids[sergeant]))
}

func (b *builder) comingDuel() {
	b.learn(corvane, school.Request{Act: school.Join, School: "Mendacan", Veteran: true})
	b.knows(corvane, "Haolath Deathwish", "Silk and Steel", "Swordsman's Gambit")
	b.arrangeDuel("Affair on the sea wall", ilsabet, corvane, func(s *duel.Setup) { s.Sides[1].Temperament = "cunning" })
}

// melee leaves an ambush ready to fight.
func (b *builder) melee() {
	const name = "Ambush on the causeway"
	id := b.remember(name)(b.AddFight(combat.OSRIC, name))
	b.check(b.EnterMelee(id, 0, b.ids[maren], b.ids[wen], b.ids[tobren]))
	b.check(b.EnterMelee(id, 1, b.ids[gorrash]))
	addReaver := func(name, weapon string) {
		c := roster.New(name, roster.NPC)
		c.Level = 2
		c.Armour = "leather"
		c.Arms = wielding(weapon, "")
		b.check(b.EnterMelee(id, 1, b.remember(c.Name)(b.AddCharacter(c))))
	}
	addReaver("Reaver with a halberd", "halberd")
	addReaver("Reaver with a crossbow", "light crossbow")
	b.check(b.EditMeleeSetup(id, func(s *melee.Setup) {
		s.Surprise = melee.FirstSurprised
		s.Entrant(b.ids[maren]).Mount = arms[maren].Mount
	}))
}

// brawl leaves a South Seas melee ready to fight: two fencers against five guards, in a tavern full of things to throw.
// Tobren, who can use a rapier, looks on and may steal a pass.
func (b *builder) brawl() {
	const name = "Brawl at the Drowned Rat"
	id := b.remember(name)(b.AddFight(combat.SouthSeasMelee, name))
	b.check(b.EnterMelee(id, 0, b.ids[ilsabet], b.ids[pike]))
	for number := range 5 {
		guard := roster.New(fmt.Sprint("Harbour guard ", number+1), roster.NPC)
		guard.Level = 2
		guard.HP, guard.MaxHP = 12, 12
		guard.Armour = "leather"
		guard.Arms = wielding("short sword", "")
		guard.SetLeastXP(b.Rules().Characters)
		b.check(b.EnterMelee(id, 1, b.remember(guard.Name)(b.AddCharacter(guard))))
	}
	b.check(b.EditMeleeSetup(id, func(s *melee.Setup) { s.SharedDice = true }))
}

// lair leaves an ordinary fight prepared: the party, whom a magic-user has joined, against eight orcs and an ogre.
func (b *builder) lair() {
	const name = "The ogre's den"
	mage := roster.New(isaude, roster.PC)
	mage.Class = "magic-user"
	mage.Level = 5
	mage.Abilities = scores(8, 15, 12, 17, 12, 11)
	mage.Gold = 260
	mage.Arms = wielding("dagger", "")
	b.remember(mage.Name)(b.AddCharacter(mage))
	id := b.remember(name)(b.AddFight(combat.OSRIC, name))
	b.check(b.PitPartyAgainst(id, "8 orcs and an ogre"))
	b.check(b.SetRank(id, true, b.ids[mage.Name]))
	b.check(b.NameSide(id, 1, "The Broken Tusks"))
	b.check(b.SetTreasure(id, "240 gp, 900 sp, 2 garnets worth 100 gp each, a dagger +1"))
}
