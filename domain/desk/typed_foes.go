package desk

import (
	"errors"
	"fmt"
	"strings"

	"muster/domain/ask"
	"muster/domain/bestiary"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/phrase"
	"muster/domain/roster"
	"muster/domain/statblock"
)

// typedFoes are the foes of a line or, if it has any blocks, of those.
type typedFoes struct {
	line   phrase.Reading
	blocks []statblock.Foes
}

// readFoes reads a line such as "8 orcs and an ogre", or stat blocks. It refuses more foes than any melee holds.
func (d *Desk) readFoes(text string) (typedFoes, error) {
	if len(text) > statblock.MaxLength {
		return typedFoes{}, entity.Refuse(entity.ErrTooLong, "that is more than a few stat blocks: import it from the Exchange menu")
	}
	var empty melee.Setup
	typed := typedFoes{line: phrase.Read(d.Rules(), d.Bestiary(), text)}
	readsAsLine := !strings.ContainsAny(text, ":;") && typed.line.CheckFoes() == nil && typed.line.Remarks() == nil
	if readsAsLine || !statblock.FoundIn(text) {
		return typed, empty.CheckRoom(typed.fewest())
	}
	paragraphs, err := statblock.Split(strings.ReplaceAll(text, phrase.LineBreak, "\n"))
	if err != nil {
		return typed, err
	}
	for _, p := range paragraphs {
		block, err := p.Foes(d.Rules(), d.Bestiary())
		typed.blocks = append(typed.blocks, block)
		if err := entity.FirstError(err, empty.CheckRoom(typed.fewest())); err != nil {
			return typed, err
		}
	}
	if typed.fewest() == 0 {
		return typed, errors.New(typed.blocks[0].Reading)
	}
	return typed, nil
}

// fewest is how many foes there are, with the worst of luck.
func (t typedFoes) fewest() (count int) {
	for _, block := range t.blocks {
		count += len(block.Sheets)
	}
	for _, g := range t.line.Groups {
		if t.blocks == nil && g.Err == nil {
			count += g.Count.Total(g.Count.FewestPips())
		}
	}
	return count
}

// ReadFoes tells what EnterTypedFoes would make of a text, and changes nothing.
func (d *Desk) ReadFoes(text string) (rows []phrase.Row) {
	typed, err := d.readFoes(text)
	switch {
	case err != nil:
		return []phrase.Row{{Err: err}}
	case typed.blocks == nil:
		return typed.line.AsFoes()
	}
	for _, block := range typed.blocks {
		row := phrase.Row{Who: "Left out", Remark: explain.Sentence(block.Reading)}
		if len(block.Sheets) > 0 {
			first := block.Sheets[0]
			row = phrase.Row{Who: fmt.Sprintf("%d × %s", len(block.Sheets), first.Name), Figures: block.Reading}
			row.Worth = explain.Number(first.DefeatXP(d.Rules().Characters).Total()) + " XP"
		}
		for _, warning := range block.Warnings {
			row.Remark = strings.TrimSpace(row.Remark + " " + explain.Sentence(warning))
		}
		rows = append(rows, row)
	}
	return rows
}

// EnterTypedFoes is EnterFoes for a line such as "2d6 gnolls", or for stat blocks. Muster rolls their number and
// any hit points that are not given, whatever the campaign's dice mode, unless a script has faces for them.
func (d *Desk) EnterTypedFoes(id entity.ID, side melee.Side, text string) error {
	return d.withMusterRolling(func() error {
		return d.asMelee(id, func() error {
			sheets, err := d.makeFoes(text)
			if err != nil {
				return err
			}
			return d.EnterFoes(id, side, sheets...)
		})
	})
}

// makeFoes reads a text and rolls its foes, within a commit.
func (d *Desk) makeFoes(text string) (sheets []*roster.Character, err error) {
	typed, err := d.readFoes(text)
	if err != nil {
		return nil, err
	}
	err = d.withDice(d.draft, nil, func(source ask.Source) (err error) {
		sheets, err = d.rollFoes(typed, ask.Resume(nil, source))
		return err
	})
	return sheets, err
}

func (d *Desk) rollFoes(typed typedFoes, t *ask.Transcript) (sheets []*roster.Character, err error) {
	if typed.blocks == nil {
		foes, err := typed.line.Foes(t, nil)
		for i := range foes {
			sheets = append(sheets, &foes[i].Sheet)
		}
		return sheets, err
	}
	for _, block := range typed.blocks {
		for _, c := range block.Sheets {
			sheets = append(sheets, c)
			if !c.Untyped.HP || c.Kind != roster.Monster {
				continue
			}
			kind := bestiary.Creature{HitDice: c.HitDice}
			hp, err := kind.RollHP(t, d.Rules(), c.Name)
			if err != nil {
				return nil, err
			}
			c.SetMaxHP(hp)
		}
	}
	return sheets, nil
}

// PitPartyAgainst puts the party, if there is one, on the first side of a melee, and any foes that a text gives on the second.
// By the South Seas rules, like foes then share an initiative die.
func (d *Desk) PitPartyAgainst(id entity.ID, text string) error {
	return d.Together(func() error {
		if party := d.PartyOutside(id); len(party) > 0 && len(party) < melee.MostFighters {
			if err := d.EnterMelee(id, 0, party...); err != nil {
				return err
			}
			if len(party) > 2 {
				if err := d.NameSide(id, 0, "The party"); err != nil {
					return err
				}
			}
		}
		if strings.TrimSpace(text) == "" {
			return nil
		}
		if err := d.EnterTypedFoes(id, 1, text); err != nil {
			return err
		}
		return d.EditMeleeSetup(id, func(s *melee.Setup) { s.SharedDice = s.SouthSeas })
	})
}
