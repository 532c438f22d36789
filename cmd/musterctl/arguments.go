package main

import (
	"fmt"
	"strings"

	"muster/domain/campaign"
	"muster/domain/entity"
)

// findID finds a thing by name.
func findID[T entity.Entity](names campaign.NameIndex[T], name string) (entity.ID, error) {
	thing, err := names.Find(name)
	if err != nil {
		return 0, err
	}
	return (*thing).Key(), nil
}

func (s *session) findCharacter(name string) (entity.ID, error) {
	return findID(s.Campaign().CharacterNamesIn(s.fight), name)
}

// findOptionalCharacter gives 0 for an empty name.
func (s *session) findOptionalCharacter(name string) (entity.ID, error) {
	if name == "" {
		return 0, nil
	}
	return s.findCharacter(name)
}

func (s *session) findCharacters(names []string) (ids []entity.ID, err error) {
	for _, name := range names {
		id, err := s.findCharacter(name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// withCharacter runs an action on the character of that name.
func (s *session) withCharacter(name string, action func(entity.ID) error) error {
	id, err := s.findCharacter(name)
	if err != nil {
		return err
	}
	return action(id)
}

// pairFlag is a repeatable flag whose values have a form such as CHARACTER=SIDE.
type pairFlag struct{ name, form string }

// each splits every value at its last equals sign and applies it. It stops at the first error.
func (f pairFlag) each(texts []string, apply func(name, value string) error) error {
	if err := f.refuseClash(texts); err != nil {
		return err
	}
	for _, text := range texts {
		at := strings.LastIndex(text, "=")
		if at < 0 {
			return f.refuse(text)
		}
		if err := apply(text[:at], entity.Fold(text[at+1:])); err != nil {
			return err
		}
	}
	return nil
}

// refuseClash refuses two different values for one name, of which the second would override the first.
func (f pairFlag) refuseClash(texts []string) error {
	earlier := map[string]string{}
	for _, text := range texts {
		name := entity.Fold(text[:max(strings.LastIndex(text, "="), 0)])
		if first, twice := earlier[name]; twice && name != "" && entity.Fold(first) != entity.Fold(text) {
			return fmt.Errorf("%s is given twice, as %q and %q, and only one can count", f.name, first, text)
		}
		earlier[name] = text
	}
	return nil
}

func (f pairFlag) refuse(text string) error {
	return fmt.Errorf("%s takes %s, not %q", f.name, f.form, text)
}

// setIfGiven copies a flag that was given, and otherwise leaves the field alone.
func setIfGiven[T any](field, flag *T) {
	if flag != nil {
		*field = *flag
	}
}

// each applies a function to every item, and stops at the first error.
func each[T any](items []T, apply func(T) error) error {
	for _, item := range items {
		if err := apply(item); err != nil {
			return err
		}
	}
	return nil
}
