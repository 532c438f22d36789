package desk

import (
	"errors"
	"slices"

	"muster/domain/ask"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/entity"
)

var errNoQuestion = errors.New("no question is waiting")

// amender is an arena of any game.
type amender interface {
	lastTake(*campaign.Campaign, entity.ID) combat.Recording
	amend(d *Desk, id entity.ID, changes ask.Replies, why string) error
}

// arenaOf is where a running fight is kept, or nil.
func (d *Desk) arenaOf(id entity.ID) amender {
	if s := d.now().Fight(id); s != nil && s.Running() {
		return map[combat.Game]amender{combat.SouthSeas: duels, combat.OSRIC: frays, combat.Saga: skirmishes}[s.Game]
	}
	return nil
}

// LastRecording is what can still be changed in a duel, melee or skirmish: the dice rolled since the GM's last act in it, and their entries in the log.
func (d *Desk) LastRecording(id entity.ID) combat.Recording {
	if a := d.arenaOf(id); a != nil {
		return a.lastTake(&d.now().Campaign, id)
	}
	return combat.Recording{}
}

// AmendFight plays again what followed the GM's last act in a fight, with some dice of its LastTake changed and
// the rest kept. A blank change has Muster roll that die afresh. In the log, the new outcome replaces the old.
func (d *Desk) AmendFight(id entity.ID, changes ask.Replies, why string) error {
	if a := d.arenaOf(id); a != nil {
		return a.amend(d, id, changes, why)
	}
	return errors.New("only a fight that is running has dice to change")
}

func (a arena[T, P]) lastTake(c *campaign.Campaign, id entity.ID) combat.Recording {
	return *P(a.table(c).Get(id)).LastRecording()
}

func (a arena[T, P]) amend(d *Desk, id entity.ID, changes ask.Replies, why string) error {
	return a.play(d, id, nil, func(e *draft, next *T) (string, error) {
		take, entry := P(next).LastRecording(), combat.LogEntry{Text: "The GM changes the dice.", Note: why, Overruled: true}
		log, err := d.FightLog(id)
		if err := entity.FirstError(err, entity.CheckText("a note", why), d.withDice(e, nil, func(source ask.Source) (err error) {
			entry.Lines, err = take.Tape.Amend(changes, source.Dice)
			return err
		})); err != nil {
			return "", err
		}
		// The note belongs to the round of the first entry that it replaces or, with none, of the last that stays.
		for _, old := range log {
			if entry.Round = old.Round; slices.Contains(take.Entries, old.ID) {
				break
			}
		}
		e.logs.FightLog.Removed, take.Entries = append(e.logs.FightLog.Removed, take.Entries...), nil
		e.logFight(id, entry)
		P(next).Rewind()
		return "Change the dice", nil
	})
}
