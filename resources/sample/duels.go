package sample

import (
	"muster/domain/duel"
	"muster/domain/school"
)

func (b *builder) arrange(name, first, second string, edit func(*duel.Setup)) {
	id := b.named(name)(b.AddDuel(name))
	b.do(b.ChooseDuelist(id, 0, b.ids[first]))
	b.do(b.ChooseDuelist(id, 1, b.ids[second]))
	b.do(b.Rearrange(id, edit))
}

// duels leaves one duel fought and one ready to fight.
func (b *builder) duels() {
	b.learn(corvane, school.Request{Act: school.Join, School: "Mendacan", Veteran: true})
	b.knows(corvane, "Haolath Deathwish", "Silk and Steel", "Swordsman's Gambit")

	const past = "A wager in the drill yard"
	b.arrange(past, tobren, sergeant, func(s *duel.Setup) { s.Terms = duel.ToFirstBlood })
	b.do(b.BeginDuel(b.ids[past]))
	b.do(b.PlayOutDuel(b.ids[past]))
	b.do(b.ApplyDuel(b.ids[past]))
	b.do(b.Heal(b.ids[tobren]))
	b.do(b.Heal(b.ids[sergeant]))

	b.arrange("Affair on the sea wall", ilsabet, corvane, func(s *duel.Setup) { s.Sides[1].Temperament = "cunning" })
}
