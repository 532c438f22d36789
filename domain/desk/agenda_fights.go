package desk

import (
	"fmt"
	"slices"

	"muster/domain/agenda"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/explain"
)

// unfinishedFights lists the running battles and fights, and the encounters that wait in them.
func (d *Desk) unfinishedFights() (items agenda.Items) {
	s := d.current()
	for _, place := range s.RunningPlaces() {
		b, isBattle := place.(*battle.Battle)
		if isBattle {
			items = append(items, s.unfoughtEncounters(b)...)
		}
		summary := place.Summary(s.NameOf)
		item := agenda.Item{Kind: agenda.Results, Now: true, About: summary.ID, Who: summary.Name}
		item.Text = fmt.Sprintf("The %s is over, and its results are not yet applied", summary.Game.Noun())
		if summary.Phase == combat.Fighting {
			item.Kind = agenda.Unfinished
			item.Text = fmt.Sprintf("%s. Nobody in the %s heals until it ends", summary.Standing, summary.Game.Noun())
		}
		if isBattle && summary.Phase == combat.Over && b.Nights() > 0 {
			item.Text += ". They move the calendar " + explain.Count(b.Nights(), "day", "days")
		}
		items = append(items, item)
	}
	return items
}

// unfoughtEncounters leaves out those that are being fought on the board, which are listed as fights.
func (s *state) unfoughtEncounters(b *battle.Battle) (items agenda.Items) {
	for _, f := range b.WaitingFights() {
		if board := s.FightSummary(f.Board); board == nil || !board.Running() {
			items = append(items, agenda.Item{
				Kind: agenda.Encounter, Now: true, About: b.ID, Number: f.Number, Who: b.Name,
				Text: b.DescribeFight(f) + ", and they have yet to fight",
			})
		}
	}
	return items
}

// theftFights is how many of the latest fights are searched for passes to steal.
const theftFights = 3

// possibleThefts lists each PC who could still try to steal a pass seen in a fight of today, or in one still running.
func (d *Desk) possibleThefts() (items agenda.Items) {
	s := d.current()
	today := s.Date()
	fights := slices.DeleteFunc(s.Fights(), func(f *combat.Summary) bool { return !f.Running() && f.Date != today })
	for _, fight := range fights[max(len(fights)-theftFights, 0):] {
		for _, use := range d.PassesSeen(fight.ID) {
			var thieves []string
			for _, w := range d.Witnesses(fight.ID, use) {
				if w.Player && w.Refusal == "" {
					thieves = append(thieves, w.Name)
				}
			}
			if thieves != nil {
				items = append(items, agenda.Item{
					Kind: agenda.Theft, Now: true, About: fight.ID, Subject: use.Pass, Who: fight.Name,
					Text: fmt.Sprintf("%s could try to steal %s, if they were watching", explain.List(thieves, "or"), use.Pass),
				})
			}
		}
	}
	return items
}
