package desk

import (
	"muster/domain/battle"
	"muster/domain/chronicle"
	"muster/domain/entity"
)

// ConcludeBattle ends a battle with the day just fought, and rolls its aftermath for preview.
func (d *Desk) ConcludeBattle(id entity.ID) error {
	return d.editBattle(id, "End the battle", (*battle.Battle).Conclude)
}

// Parley concludes an undecided battle in a draw.
func (d *Desk) Parley(id entity.ID) error {
	return d.editBattle(id, "End the battle by parley", (*battle.Battle).Parley)
}

// SlipAway concludes an undecided battle with one side withdrawing by night.
func (d *Desk) SlipAway(id entity.ID, s battle.Side) error {
	return d.editBattle(id, "Withdraw the "+s.String()+" by night", func(b *battle.Battle) error { return b.SlipAway(s) })
}

// SetWoundedCaptured says whether a side's wounded are captured.
func (d *Desk) SetWoundedCaptured(id entity.ID, s battle.Side, taken bool) error {
	label := "Decide on the " + s.String() + "'s wounded"
	return d.editBattle(id, label, func(b *battle.Battle) error { return b.SetWoundedCaptured(s, taken) })
}

// CapFoes says whether a side's tally of foes is limited to the enemy's losses.
func (d *Desk) CapFoes(id entity.ID, s battle.Side, capped bool) error {
	return d.editBattle(id, "Decide on the tally of foes", func(b *battle.Battle) error { return b.CapFoes(s, capped) })
}

// EditCasualties changes the casualties of one of a side's units, counted from 0.
func (d *Desk) EditCasualties(id entity.ID, s battle.Side, unit int, edit func(*battle.Troop)) error {
	return d.editBattle(id, "Edit the casualties", func(b *battle.Battle) error { return b.EditCasualties(s, unit, edit) })
}

// LeaveBehind says whether a character is left on the field to be captured.
func (d *Desk) LeaveBehind(id, hero entity.ID, left bool) error {
	return d.editHero(id, hero, "Decide on leaving behind", func(b *battle.Battle) error { return b.LeaveBehind(hero, left) })
}

// FreeCaptive says whether a captive on the winning side is freed.
func (d *Desk) FreeCaptive(id, hero entity.ID, freed bool) error {
	return d.editHero(id, hero, "Decide on freeing", func(b *battle.Battle) error { return b.FreeCaptive(hero, freed) })
}

// ChooseCaptiveFate says what becomes of an NPC whom the party's side has taken, in place of the roll.
func (d *Desk) ChooseCaptiveFate(id, hero entity.ID, fate battle.CaptiveFate) error {
	return d.editHero(id, hero, "Decide the fate of", func(b *battle.Battle) error { return b.ChooseFate(hero, fate) })
}

// OverruleXP adds to or takes from the XP that a battle gives a character.
func (d *Desk) OverruleXP(id, hero entity.ID, xp int, why string) error {
	return d.editHero(id, hero, "Overrule the XP of", func(b *battle.Battle) error { return b.OverruleXP(hero, xp, why) })
}

// ApplyAftermath writes the previewed aftermath on the roster and the armies, once.
func (d *Desk) ApplyAftermath(id entity.ID) error {
	return d.Together(func() error {
		if err := d.reconcile(d.draft); err != nil {
			return err
		}
		if err := d.passBattleNights(d.draft, d.draft.Battles.Get(id)); err != nil {
			return err
		}
		return d.closeBattle(id)
	})
}

func (d *Desk) closeBattle(id entity.ID) error {
	return d.actInBattle(id, nil, func(tx *draft, b *battle.Battle) (string, error) {
		if err := b.Close(); err != nil {
			return "", err
		}
		tx.addEntry(battleEntry(b))
		firstAward := len(tx.logs.Chronicle.Put)
		for _, award := range b.Aftermath.Result.Awards {
			if err := tx.applyAward(b, award); err != nil {
				return "", err
			}
			if err := d.giveNamedPrizes(tx, b, award); err != nil {
				return "", err
			}
		}
		for _, entry := range tx.logs.Chronicle.Put[firstAward:] {
			entry.MarkAsPartOf(b.Name)
		}
		for _, s := range battle.Sides() {
			tx.applyCasualties(b, s)
		}
		return "Apply the aftermath of " + b.Name, nil
	})
}

// applyAward writes a battle's award on a character's sheet, in their chronicle and in the ledger.
func (tx *draft) applyAward(b *battle.Battle, award battle.Award) error {
	c, err := tx.copyCharacter(award.Hero)
	if err != nil {
		return err
	}
	withPlunder := *c
	withPlunder.Gold += award.Gold
	b.ApplyAward(award, c)
	tx.addEntryAbout(c, serviceEntry(b, c, award))
	if award.LosesGear {
		tx.recordForfeit(b, &withPlunder)
	}
	tx.addLedgerLine(&withPlunder, chronicle.Treasure, award.Gold, "plunder from "+b.Name)
	tx.addLedgerLine(c, chronicle.Ransom, c.Gold-withPlunder.Gold, "lost to the captors at "+b.Name)
	return tx.putCharacter(c)
}
