package desk

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/roster"
)

// ApplyFight writes a decided fight's results on the sheets, in the chronicle, and on any battle that it
// belongs to. It works once.
func (d *Desk) ApplyFight(id entity.ID) error {
	return d.commit(func(tx *draft) (string, error) {
		if _, err := d.catchUpFight(tx, id); err != nil {
			return "", err
		}
		if err := editFight(d, id, "", combat.Fight.Close); err != nil {
			return "", err
		}
		label := "Apply the results of " + tx.FightSummary(id).Name
		if fight, isD20 := tx.GetFight(id).(d20Fight); isD20 {
			if err := d.applyD20Results(tx, id, fight.Results()); err != nil {
				return "", err
			}
			return label, d.noteSpoilsDue(id)
		}
		return label, tx.applySkirmishResults(tx.Skirmishes.Get(id))
	})
}

// applyD20Results writes the results of a duel or melee. If it is one of a battle's fights, the wounds of the
// battle's heroes go to the battle, which brings them to the roster with its aftermath.
func (d *Desk) applyD20Results(tx *draft, id entity.ID, results d20.Results) error {
	b, encounter := tx.Encounter(id)
	if b != nil {
		// The battle has followed the fight so far. It lets go of that without a word, and is given the results whole.
		b = b.Clone()
		tx.followInBattle(b)
		b.TakeEntries()
		tx.Battles.Put(b)
	}
	own := tx.Belongings(id)
	isNameless := func(f d20.Result) bool { return own.HasFoe(f.ID) && d.Bestiary().IsKind(f.Name) }
	for _, result := range results.Fighters {
		if own.HasFoe(result.ID) {
			continue
		}
		c, err := tx.copyCharacter(result.ID)
		if err != nil {
			return err
		}
		staysInBattle := b != nil && b.Has(c.ID)
		if !staysInBattle {
			tx.takeBattleWounds(c)
		}
		before := *c
		result.Apply(c)
		c.LoseBrokenWeapons(tx.rules, result.BrokenWeapons())
		if staysInBattle {
			c.HP = before.HP
			c.DP = before.DP
			c.Status = before.Status
			c.Arms.Subdual = before.Arms.Subdual
		}
		entry := d20ResultEntry(c.Name, tx.FightSummary(id).Name, results, result, tx.newWounds(&before, c), isNameless)
		if staysInBattle || b != nil && !result.Player {
			entry.MarkAsPartOf(b.Name)
		}
		tx.addEntryAbout(c, entry)
		if err := tx.putCharacter(c); err != nil {
			return err
		}
	}
	if b == nil {
		return nil
	}
	return d.applyEncounterResults(b, encounter, results)
}

// newWounds names the lasting wounds that a sheet has and did not have before.
func (tx *draft) newWounds(before, after *roster.Character) (names []string) {
	for _, w := range after.Wounds {
		if !slices.Contains(before.Wounds, w) {
			names = append(names, explain.Lower(w.Rule(tx.rules).Name))
		}
	}
	return names
}

// d20ResultEntry tells how a duel or melee came out for one fighter.
func d20ResultEntry(
	who, title string, results d20.Results, result d20.Result, wounds []string, isNameless func(d20.Result) bool,
) chronicle.Entry {
	befell := func(kind event.Kind) event.Event { return chronicle.Public(kind).Labelled(chronicle.Title, title) }
	outcome := befell(chronicle.Lost).About(cmp.Or(string(result.Fate), results.Ending))
	switch {
	case results.Drawn:
		outcome = befell(chronicle.Drew)
	case result.Won:
		outcome = befell(chronicle.Won).About(results.Victory())
	}
	entry := chronicle.Entry{
		Kind:  chronicle.Fighting,
		Text:  fmt.Sprintf("%s %s %s (%s).", who, results.Verb(result), result.Foes, title),
		Lines: append([]string{results.Verdict}, result.Toll...),
	}
	// The players are told only of PCs, and a list of foes for everyone in a great melee would be long.
	if !result.Player {
		outcome.Audience = event.GMOnly
		entry.Events = []event.Event{outcome.Labelled(chronicle.Foes, result.Foes)}
		return entry
	}
	entry.Events = []event.Event{outcome}
	for _, other := range results.Fighters {
		if other.Won == result.Won {
			continue
		}
		faced := chronicle.Public(chronicle.Faced).To(other.ID).Labelled(chronicle.TargetName, other.Name)
		if isNameless(other) {
			faced = faced.About(chronicle.Nameless)
		}
		entry.Events = append(entry.Events, faced)
	}
	if result.Fate == d20.Dead {
		entry.Events = append(entry.Events, befell(chronicle.Died))
		return entry
	}
	for _, wound := range wounds {
		entry.Events = append(entry.Events, befell(chronicle.TookWound).About(wound))
	}
	for _, weapon := range result.BrokenWeapons() {
		entry.Events = append(entry.Events, befell(chronicle.BrokeWeapon).About(weapon))
	}
	return entry
}

func (tx *draft) applySkirmishResults(s *skirmish.Skirmish) error {
	for _, f := range s.State.Fighters {
		sheet, err := tx.copySagaSheet(f.ID)
		if err != nil {
			return err
		}
		f.ApplyResults(tx.body(sheet))
		if err := tx.putSagaSheet(sheet); err != nil {
			return err
		}
		fought := chronicle.Public(chronicle.Skirmished).Labelled(chronicle.Title, s.Name).Labelled(chronicle.Verdict, s.Verdict())
		suffered := chronicle.Public(chronicle.Suffered).Labelled(chronicle.Title, s.Name).About(s.Losses(f))
		tx.addEntryAbout(tx.Characters.Get(f.ID), chronicle.Entry{
			Kind:   chronicle.Fighting,
			Text:   fmt.Sprintf("%s fights in %s.", tx.NameOf(f.ID), s.Name),
			Lines:  []string{s.Verdict(), explain.Sentence(s.Losses(f))},
			Events: []event.Event{fought, suffered},
		})
	}
	return nil
}
