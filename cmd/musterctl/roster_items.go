package main

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

// itemArgs name a character and an item.
type itemArgs struct {
	characterArg
	Item string `arg:"" help:"Such as 'long sword +1', 'silver dagger', 'Sting (short sword +2)' or 'rope'."`
}

// noteIfUnknown tells of an item that no rule will use, in case it is a weapon misspelt.
func (c *itemArgs) noteIfUnknown(s *session) {
	if item, err := roster.ReadItem(s.Rules(), c.Item); err == nil && item.Kind == roster.OtherItem {
		s.note(fmt.Sprintf("%q is no weapon, suit or shield in the rules, so it changes no figure.", item.Name()))
	}
}

type rosterGiveCmd struct{ itemArgs }

func (c *rosterGiveCmd) Change(s *session) error {
	c.noteIfUnknown(s)
	return s.withCharacter(c.Name, func(id entity.ID) error { return s.GiveItem(id, c.Item) })
}

type rosterTakeCmd struct {
	itemArgs
	To     string `xor:"fate" placeholder:"CHARACTER" help:"Whom it is handed to."`
	Broken bool   `xor:"fate" help:"It is broken, and the chronicle says so."`
}

func (c *rosterTakeCmd) Change(s *session) error {
	id, err := s.findCharacter(c.Name)
	switch {
	case err != nil:
		return err
	case c.Broken:
		return s.BreakItem(id, c.Item)
	case s.gave("--to"):
		return s.withCharacter(c.To, func(to entity.ID) error { return s.HandOverItem(id, to, c.Item) })
	}
	return s.TakeItem(id, c.Item)
}

type rosterNameItemCmd struct {
	itemArgs
	Was string `placeholder:"WORDS" help:"Of several unnamed items, the first with these words, such as armour or a battle's name."`
}

func (c *rosterNameItemCmd) Change(s *session) error {
	id, err := s.findCharacter(c.Name)
	if err != nil {
		return err
	}
	unnamed := slices.DeleteFunc(s.UnnamedItems(), func(u desk.UnnamedItem) bool {
		return u.Character != id || !strings.Contains(entity.Fold(u.Line()), entity.Fold(c.Was))
	})
	switch {
	case len(unnamed) == 0:
		return fmt.Errorf("%s has no such item to be named: see roster unnamed", c.Name)
	case c.Was == "" && slices.ContainsFunc(unnamed, func(u desk.UnnamedItem) bool { return u.What != unnamed[0].What }):
		return fmt.Errorf("%s has unnamed items of several kinds: say which with --was", c.Name)
	}
	c.noteIfUnknown(s)
	s.note("Named: " + unnamed[0].Line() + ".")
	return s.NameItem(unnamed[0], c.Item)
}

type rosterUnnamedCmd struct{}

type unnamedView struct {
	Character string `json:"character"`
	What      string `json:"what"`
	Battle    string `json:"battle"`
}

func (v unnamedView) row() string { return v.Character + "\t" + v.What + "\t" + v.Battle }

func (*rosterUnnamedCmd) Show(s *session) error {
	return s.print(listOf(s.UnnamedItems(), func(u desk.UnnamedItem) unnamedView {
		return unnamedView{s.Campaign().NameOf(u.Character), u.What, u.From}
	}))
}

type itemView struct {
	Name    string          `json:"name"`
	Kind    roster.ItemKind `json:"kind"`
	Plus    int             `json:"plus"`
	Place   roster.Place    `json:"place"`
	Assumed bool            `json:"assumed"`
}

// addItems fills in what the character owns.
func (v *characterView) addItems(c *roster.Character, r *rules.Set) {
	v.Items = []itemView{}
	for _, item := range c.Items(r) {
		v.Items = append(v.Items, itemView{item.Name(), item.Kind, item.Plus, item.Place, item.Assumed})
		text := item.Name()
		if remark := item.Remark(r); remark != "" {
			text += ": " + remark
		}
		v.detail("Gear", text)
	}
}

// equip puts in use what the flags name. Whatever was in use keeps its own magic.
func (f *sheetFlags) equip(c *roster.Character, r *rules.Set) error {
	var errs []error
	if f.Weapon != nil {
		errs = append(errs, c.Wield(r, roster.InHand, *f.Weapon))
	}
	if f.OffHand != nil {
		errs = append(errs, c.Wield(r, roster.InOffHand, *f.OffHand))
	}
	if f.Armour != nil {
		errs = append(errs, c.Equip(r, roster.OnBody, *f.Armour))
	}
	if f.Shield != nil {
		errs = append(errs, c.SetEquipped(r, roster.OnArm, *f.Shield))
	}
	if f.Helm != nil {
		errs = append(errs, c.SetEquipped(r, roster.OnHead, *f.Helm))
	}
	return entity.FirstError(errs...)
}
