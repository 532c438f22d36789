package sample

import (
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
)

// addFromStock adds someone who has only a saga sheet to speak of.
func (b *builder) addFromStock(name string, kind roster.Kind, sheet string, edit func(*saga.Sheet)) entity.ID {
	id := b.remember(name)(b.AddCharacter(roster.New(name, kind)))
	b.check(b.StockSagaSheet(id, sheet))
	if edit != nil {
		b.check(b.EditSagaSheet(id, "the sheet", func(s *saga.Sheet) error {
			edit(s)
			return nil
		}))
	}
	return id
}

// saga leaves a knight and a trained group ready to meet some bandits. They escort a PC, who in the saga is a magus.
func (b *builder) saga() {
	horse := b.addFromStock("Thunder", roster.Monster, "Warhorse", func(s *saga.Sheet) {
		s.Horse = &saga.Horse{BattleTrained: true, Saddle: "cantled saddle"}
	})
	knight := b.addFromStock("Sir Oldrich", roster.NPC, "Knight", func(s *saga.Sheet) { s.Mount = horse })
	watch := b.remember("watch")(b.AddGroup("The toll watch",
		b.addFromStock("Radim", roster.NPC, "Man-at-arms", func(s *saga.Sheet) {
			s.Scores[saga.Pre] = 1
			s.Virtues = []string{"Inspirational"}
			b.check(s.SetAbility(b.Rules().Saga, "Leadership=3"))
		}),
		b.addFromStock("Vanek", roster.NPC, "Man-at-arms", func(s *saga.Sheet) { s.Virtues = []string{"Tough"} }),
		b.addFromStock("Zbynek", roster.NPC, "Man-at-arms", nil)))
	b.check(b.EditGroup(watch, "the training", func(group *saga.Group) {
		group.Vanguard = b.ids["Vanek"]
		group.Training = saga.Training{Seasons: 2, Points: 6}
	}))
	chief := b.addFromStock("Black Matej", roster.NPC, "Bandit", func(s *saga.Sheet) {
		s.Scores[saga.Str] = 2
		s.Scores[saga.Qik] = 2
		s.Gear = nil
		b.check(s.SetAbility(b.Rules().Saga, "Great Weapon=6:pole arm"))
		for _, item := range []string{"pole arm", "dagger", "mail haubergeon", "iron cap"} {
			b.check(s.Equip(b.Rules().Saga, item))
		}
	})
	// The gang has drilled too, which makes the fight a close one and its Morale matter.
	bandits := b.remember("bandits")(b.AddGroup("The bandit gang",
		b.addFromStock("Big Hynek", roster.NPC, "Bandit", func(s *saga.Sheet) { s.Virtues = []string{"Tough"} }),
		b.addFromStock("Kuba", roster.NPC, "Bandit", nil),
		b.addFromStock("Petr", roster.NPC, "Bandit", nil),
		b.addFromStock("Old Vavra", roster.NPC, "Bandit", func(s *saga.Sheet) {
			b.check(s.SetAbility(b.Rules().Saga, "Leadership=4"))
		})))
	b.check(b.EditGroup(bandits, "the training", func(group *saga.Group) {
		group.Leader = b.ids["Old Vavra"]
		group.Training = saga.Training{Seasons: 2, Points: 8}
	}))

	b.check(b.StockSagaSheet(b.ids[isaude], "Magus"))

	id := b.remember("ambush")(b.AddFight(combat.Saga, "Ambush at the toll bridge"))
	b.check(b.EditSkirmishSetup(id, func(s *skirmish.Setup) {
		s.Sides = []string{"The escort", "The robbers"}
		s.Entrants = []skirmish.Entrant{{ID: knight}, {ID: watch}, {ID: chief, Side: 1}, {ID: bandits, Side: 1}, {ID: b.ids[isaude]}}
	}))
}
