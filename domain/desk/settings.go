package desk

import (
	"maps"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/campaign"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
)

// editSettings gives the draft its own copy of the settings, and returns it for editing.
func (tx *draft) editSettings() *campaign.Settings {
	s := *tx.Settings
	tx.Settings = &s
	return &s
}

func sameRules(a, b *campaign.Settings) bool {
	return a.House == b.House && maps.Equal(a.Switches, b.Switches)
}

// SetSwitch sets a switch by name. Battles that have begun keep the old value.
func (d *Desk) SetSwitch(name, value string) error {
	return d.commit(func(tx *draft) (string, error) {
		sw, err := tx.rules.Switch(name)
		if err != nil {
			return "", err
		}
		sw.Value, err = sw.ParseValue(value)
		if err != nil {
			return "", err
		}
		switches := map[string]string{}
		maps.Copy(switches, tx.Settings.Switches)
		switches[sw.Name] = sw.Value
		if sw.Value == sw.Default {
			delete(switches, sw.Name)
		}
		if !maps.Equal(switches, tx.Settings.Switches) {
			tx.editSettings().Switches = switches
		}
		tx.rules, err = d.rulesFor(tx.Settings)
		return "Set " + sw.Title + ": " + sw.Label(), err
	})
}

// Backup makes a dated backup of the campaign as it was last saved. Why says what is about to happen, as in "import".
// It may be called inside an action, whose own changes are then not in the backup.
func (d *Desk) Backup(why string) error { return d.store.Backup(why) }

// SetDiceMode says whose dice are thrown at the table.
func (d *Desk) SetDiceMode(mode ask.Mode) error {
	return d.commit(func(tx *draft) (string, error) {
		tx.editSettings().DiceMode = mode
		return "Set dice: " + mode.Label(), entity.CheckOneOf("the dice mode", mode, ask.Modes()...)
	})
}

// Games are those that the campaign plays.
func (d *Desk) Games() combat.Games { return d.current().Settings.Games }

// SetGames says which games the campaign plays. All that it holds of the others is kept.
func (d *Desk) SetGames(games combat.Games) error {
	return d.commit(func(tx *draft) (string, error) {
		if !games.Plays(combat.AllGames()...) {
			return "", combat.ErrNoGame
		}
		if games != tx.Settings.Games {
			tx.editSettings().Games = games
		}
		return "Play " + games.String(), nil
	})
}

// AlsoPlay adds a game to those that the campaign plays.
func (d *Desk) AlsoPlay(game combat.Game) error {
	return d.Together(func() error {
		games, err := combat.GamesOf(append(d.Games().List(), game)...)
		if err != nil {
			return err
		}
		return d.SetGames(games)
	})
}

// Seed restarts Muster's dice, so that what follows can be repeated.
func (d *Desk) Seed(seed uint64) error {
	return d.commit(func(tx *draft) (string, error) {
		tx.editSettings().Dice = dice.Seeded(seed)
		return "Seed the dice", nil
	})
}

// SetCalendar renames the months and today, as calendar.New reads them. No time passes.
func (d *Desk) SetCalendar(text calendar.Text) error {
	return d.commit(func(tx *draft) (_ string, err error) {
		tx.editSettings().Calendar, err = calendar.New(text, tx.Settings.Today)
		tx.countWagesFromToday()
		return "Set the calendar", err
	})
}
