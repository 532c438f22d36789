package desk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/rulebook"
	"muster/domain/rules"
	"muster/domain/school"
)

// cachedRulebook is the book that was last asked for, with the house rules that it was made from.
type cachedRulebook struct {
	book       *rulebook.Book
	houseRules string
}

func (d *Desk) rulebookFor(houseRules string) (book *rulebook.Book, err error) {
	if d.rulebook.book != nil && d.rulebook.houseRules == houseRules {
		return d.rulebook.book, nil
	}
	book, err = d.buildRulebook(houseRules)
	if err != nil {
		return nil, fmt.Errorf("the house rules: %w", err)
	}
	d.rulebook = cachedRulebook{book, houseRules}
	return book, nil
}

func (d *Desk) buildRulebook(houseRules string) (book *rulebook.Book, err error) {
	book = d.rulebook.book
	if book == nil {
		book, err = rulebook.Standard(d.standard)
		if err != nil {
			return nil, err
		}
	}
	book = book.WithoutChanges()
	if houseRules != "" {
		book, err = book.WithStoredHouseRules(houseRules)
	}
	return book, err
}

// rulesFor makes the rules that a campaign's settings call for.
func (d *Desk) rulesFor(s *campaign.Settings) (*rules.Set, error) {
	if s.House == "" {
		return d.standard.WithSwitches(s.Switches)
	}
	book, err := d.rulebookFor(s.House)
	if err != nil {
		return nil, err
	}
	return book.Rules().WithSwitches(s.Switches)
}

// Rulebook is the rules with the GM's changes, as a book to read and to edit.
func (d *Desk) Rulebook() (*rulebook.Book, error) { return d.rulebookFor(d.current().Settings.House) }

// HouseRules writes what differs from the standard rules, switches included, as TOML.
func (d *Desk) HouseRules() (string, error) {
	book, err := d.Rulebook()
	if err != nil {
		return "", err
	}
	return book.TOML(d.current().Settings.Switches), nil
}

// EditRules changes the book of rules. Fights that have begun keep the rules they began with.
func (d *Desk) EditRules(label string, edit func(*rulebook.Book) (*rulebook.Book, error)) error {
	return d.commit(func(tx *draft) (string, error) {
		book, err := d.Rulebook()
		if err == nil {
			book, err = edit(book)
		}
		if err != nil {
			return "", err
		}
		if text := book.TOML(nil); text != tx.Settings.House {
			tx.editSettings().House = text
		}
		tx.rules, err = d.rulesFor(tx.Settings)
		if err != nil {
			return "", err
		}
		if err := tx.checkAgainstRules(); err != nil {
			return "", fmt.Errorf("that does not fit the campaign: %w", err)
		}
		return label, nil
	})
}

// ResetRules puts every table and switch back as the standard rules have it.
func (d *Desk) ResetRules() error {
	return d.commit(func(tx *draft) (string, error) {
		if len(tx.Settings.Switches) > 0 {
			tx.editSettings().Switches = nil
		}
		return "Reset the rules", d.EditRules("", func(b *rulebook.Book) (*rulebook.Book, error) { return b.WithoutChanges(), nil })
	})
}

// CheckRules refuses house rules that ImportRules would refuse.
func (d *Desk) CheckRules(text string) error {
	book, err := d.Rulebook()
	if err == nil {
		book, _, err = book.WithHouseRules(text)
	}
	if err != nil {
		return err
	}
	next := *d.current()
	next.rules = book.Rules()
	return next.checkAgainstRules()
}

// ImportRules lays house rules over the campaign's own, as one step and after a backup.
func (d *Desk) ImportRules(source, text string) error {
	return d.TogetherAs("Import "+source, func() error {
		var switches map[string]string
		err := d.EditRules("", func(b *rulebook.Book) (next *rulebook.Book, err error) {
			next, switches, err = b.WithHouseRules(text)
			return next, err
		})
		if err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(switches)) {
			if err := d.SetSwitch(name, switches[name]); err != nil {
				return err
			}
		}
		if sameRules(d.saved.Settings, d.current().Settings) {
			return nil
		}
		return d.Backup("import")
	})
}

// checkAgainstRules refuses a campaign whose sheets, units, studies or set-ups name something that its rules lack.
func (s *state) checkAgainstRules() error {
	for _, c := range s.Characters.All() {
		if err := c.Clone().Normalise(s.rules); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(c.Name, "a character"), err)
		}
	}
	for _, a := range s.Armies.All() {
		if err := a.Clone().Normalise(); err != nil {
			return fmt.Errorf("%s: %w", a.Name, err)
		}
	}
	for _, u := range s.Units.All() {
		if err := new(*u).Normalise(s.rules); err != nil {
			return fmt.Errorf("%s: %w", u.Name, err)
		}
	}
	for _, c := range s.Creatures.All() {
		if err := c.Clone().Normalise(s.rules); err != nil {
			return fmt.Errorf("%s: %w", cmp.Or(c.Name, "a creature"), err)
		}
	}
	for _, student := range s.Students.All() {
		if _, err := s.rules.Fencing.School(student.School); student.School != "" && err != nil {
			return fmt.Errorf("%s belongs to the school %s", s.NameOf(student.Character), student.School)
		}
	}
	subjects := school.Subjects(s.rules)
	for i, subject := range subjects {
		if slices.ContainsFunc(subjects[:i], func(other school.Subject) bool { return other.Name == subject.Name }) {
			return fmt.Errorf("a pass, technique or style is already called %s", subject.Name)
		}
	}
	for _, study := range s.Studies.All() {
		if !slices.ContainsFunc(subjects, func(subject school.Subject) bool { return subject.Name == study.Name }) {
			return fmt.Errorf("%s has studied %s", s.NameOf(study.Character), study.Name)
		}
	}
	return s.checkPlansAgainstRules()
}

func (s *state) checkPlansAgainstRules() error {
	for _, b := range s.Battles.Loaded().Where(func(b *battle.Battle) bool { return b.Phase == battle.Planning }) {
		for _, side := range b.Plan.Sides {
			for _, id := range side.Circumstances {
				if _, err := s.rules.Mass.Circumstance(id); err != nil {
					return fmt.Errorf("the set-up of %s: %w", b.Name, err)
				}
			}
		}
	}
	return nil
}
