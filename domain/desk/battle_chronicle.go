package desk

import (
	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
)

// battleEntry tells how a battle ended.
func battleEntry(b *battle.Battle) chronicle.Entry {
	ended := chronicle.Public(chronicle.BattleEnded).Labelled(chronicle.Title, b.Name)
	return chronicle.NewEntry(chronicle.Fighting, ended.Labelled(chronicle.Verdict, b.Verdict()).Labelled(chronicle.Upshot, b.Upshot()))
}

// serviceEntry tells what a character did in a battle, and what came of it.
// Only its words have the XP, which may tell the enemy's strength.
func serviceEntry(b *battle.Battle, c *roster.Character, award battle.Award) chronicle.Entry {
	hero := b.Hero(c.ID)
	deed := func(kind event.Kind) event.Event { return chronicle.Public(kind).Labelled(chronicle.Title, b.Name) }
	served := deed(chronicle.Served).Labelled(chronicle.Band, b.ArmyName(hero.Side))
	switch {
	case hero.HasLed:
		served.What = chronicle.InCommand
	case hero.Role == battle.Support && len(hero.Stances) == 0:
		served.What = chronicle.InSupport
	}
	entry := chronicle.NewEntry(chronicle.Fighting, served)
	champions := 0
	for _, f := range b.SingleCombats(hero) {
		switch {
		case f.Result != battle.FoeSlain && f.Result != battle.FoeCaptured:
		case f.Opponent() == 0:
			champions++
		case f.Result == battle.FoeSlain:
			entry.Events = append(entry.Events, deed(chronicle.SlewRival).To(f.Opponent()).Labelled(chronicle.TargetName, f.Foe))
		default:
			entry.Events = append(entry.Events, deed(chronicle.TookRival).To(f.Opponent()).Labelled(chronicle.TargetName, f.Foe))
		}
	}
	if champions > 0 {
		entry.Events = append(entry.Events, deed(chronicle.BeatChampion).With(chronicle.Number, champions))
	}
	if prizes := b.Prizes(award); prizes != nil {
		entry.Events = append(entry.Events, deed(chronicle.WonPrizes).About(explain.List(prizes, "and")))
	}
	if exit := b.Exit(hero); exit != "" {
		entry.Events = append(entry.Events, deed(chronicle.LeftBattle).About(exit))
	}
	if xp := award.XP.Total(); xp > 0 {
		served = served.With(chronicle.XP, xp)
	}
	entry.Text = chronicle.Narrator{}.Tell(c.Name, served)
	entry.Lines = award.Story()
	return entry
}
