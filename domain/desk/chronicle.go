package desk

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

// addEntry adds an entry, dated today.
func (e *draft) addEntry(entry chronicle.Entry) {
	entry.ID, entry.Day = e.newID(), e.Settings.Today
	e.logs.Chronicle.Put = append(e.logs.Chronicle.Put, &entry)
}

// addEntryAbout adds an entry about a character, whose purse already shows any gold in it.
func (e *draft) addEntryAbout(c *roster.Character, entry chronicle.Entry) {
	entry.Character, entry.Who, entry.Purse = c.ID, c.Name, c.Gold
	e.addEntry(entry)
}

// Chronicle lists what has happened to a character or, for 0, to everyone, oldest first.
func (d *Desk) Chronicle(character entity.ID) ([]*chronicle.Entry, error) {
	all, err := d.logs.chronicle.read(math.MaxInt, d.store)
	return slices.DeleteFunc(slices.Clone(all), func(e *chronicle.Entry) bool { return character != 0 && e.Character != character }), err
}

// Lately lists the latest so many entries of the Chronicle, oldest first, without reading the rest.
func (d *Desk) Lately(count int) ([]*chronicle.Entry, error) {
	held, err := d.logs.chronicle.read(count, d.store)
	return slices.Clone(held[max(0, len(held)-count):]), err
}

// Ledger is the part of the Chronicle that moves gold.
func (d *Desk) Ledger(character entity.ID) ([]*chronicle.Entry, error) {
	entries, err := d.Chronicle(character)
	return slices.DeleteFunc(entries, func(e *chronicle.Entry) bool { return e.Gold == 0 }), err
}

// Jot adds the GM's own line to the chronicle of a character or, for 0, of the campaign.
func (d *Desk) Jot(character entity.ID, text string) error {
	return d.addNote(chronicle.Note, character, text)
}

// Narrate is Jot for a line that the players may read.
func (d *Desk) Narrate(character entity.ID, text string) error {
	return d.addNote(chronicle.Story, character, text)
}

func (d *Desk) addNote(kind chronicle.Kind, character entity.ID, text string) error {
	return d.commit(func(e *draft) (string, error) {
		entry := chronicle.Entry{Kind: kind, Text: entity.Tidy(text)}
		if entry.Text == "" {
			return "", errors.New("write what happened")
		}
		switch c := e.Characters.Get(character); {
		case character == 0:
			e.addEntry(entry)
		case c == nil:
			return "", roster.ErrGone
		default:
			e.addEntryAbout(c, entry)
		}
		return "Write in the chronicle", entity.CheckText("an entry", text)
	})
}

// AdjustGold adds gold to a character's purse, or takes it if negative, with a line in the ledger.
func (d *Desk) AdjustGold(id entity.ID, account chronicle.Kind, gold int, why string) error {
	return d.commit(func(e *draft) (string, error) {
		c, err := e.copyCharacter(id)
		if err := entity.FirstError(err, entity.CheckOneOf("the account", account, chronicle.Accounts()...), entity.CheckText("the reason", why),
			entity.CheckRange("the amount", gold, -roster.MaxHoard, roster.MaxHoard)); err != nil {
			return "", err
		}
		if gold == 0 {
			return "", errors.New("an entry in the ledger needs an amount")
		}
		c.Gold += gold
		e.addLedgerLine(c, account, gold, entity.Tidy(why))
		return "Book gold for " + c.Name, e.putCharacter(c)
	})
}

// addLedgerLine writes the ledger's line for gold that has just come into a purse, or left it.
func (e *draft) addLedgerLine(c *roster.Character, account chronicle.Kind, gold int, why string) {
	text := fmt.Sprintf("%s gains %s gp", c.Name, explain.Number(gold))
	if gold < 0 {
		text = fmt.Sprintf("%s parts with %s gp", c.Name, explain.Number(-gold))
	}
	if why != "" {
		text += ": " + why
	}
	if gold != 0 {
		e.addEntryAbout(c, chronicle.Entry{Kind: account, Text: explain.Sentence(text), Gold: gold})
	}
}

// PayRansom frees a captive at the expense of a character, who may be the captive.
func (d *Desk) PayRansom(captive, payer entity.ID) error {
	return d.commit(func(e *draft) (string, error) {
		c, err := e.copyCharacter(captive)
		if err != nil {
			return "", err
		}
		if c.Status != roster.Captive || c.Ransom == 0 {
			return "", fmt.Errorf("%s is not held for ransom", c.Name)
		}
		ransom := c.Ransom
		c.Status = roster.Active
		e.addEntryAbout(c, chronicle.Entry{Kind: chronicle.Fighting, Text: c.Name + " is ransomed, and goes free."})
		if err := e.putCharacter(c); err != nil {
			return "", err
		}
		return "Ransom " + c.Name, d.AdjustGold(payer, chronicle.Ransom, -ransom, "the ransom of "+c.Name)
	})
}

// applyAward writes a battle's award on a character's sheet, in their chronicle and in the ledger.
func (e *draft) applyAward(b *battle.Battle, award battle.Award) error {
	c, err := e.copyCharacter(award.Hero)
	if err != nil {
		return err
	}
	richer := *c
	richer.Gold += award.Gold
	b.Bestow(award, c)
	text := fmt.Sprintf("%s serves with %s in %s", c.Name, b.Army(b.Hero(c.ID).Side), b.Name)
	if xp := award.XP.Total(); xp > 0 {
		text += ", and earns " + explain.Number(xp) + " XP"
	}
	e.addEntryAbout(c, chronicle.Entry{Kind: chronicle.Fighting, Text: text + ".", Lines: award.Story()})
	e.addLedgerLine(&richer, chronicle.Treasure, award.Gold, "plunder from "+b.Name)
	e.addLedgerLine(c, chronicle.Ransom, c.Gold-richer.Gold, "lost to the captors at "+b.Name)
	return e.putCharacter(c)
}
