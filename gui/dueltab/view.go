package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// Roomy is the least page on which a board or a set-up shows everything unfolded.
var Roomy = fyne.NewSize(1200, 560)

// View is the fight in view, which every part of a page reads.
type View struct {
	*widgets.Env
	// ID is 0 while the list is in view.
	ID entity.ID
	// Public is set by a page as it is shown, if the players may be looking. It is then all that the tab may show them.
	Public *report.DuelScene
}

// PlayersLooking implements widgets.SharedScreen.
func (v *View) PlayersLooking() bool { return v.Public != nil }

// Begin starts the fight in view, once it is set up.
func (v *View) Begin() { v.Try(v.BeginFight(v.ID)) }

// NewQuestions makes the panel in which the GM answers what the fight in view asks.
func (v *View) NewQuestions() *widgets.Questions {
	return widgets.NewQuestions(v.Env,
		func(r ask.Replies) error { return v.AnswerFight(v.ID, r) },
		func(r ask.Replies) error { return v.AnswerFightAndRollRest(v.ID, r) })
}

// TryAction makes an action whose refusal goes to the status line.
func (v *View) TryAction(label string, do func() error) widgets.Action {
	return widgets.Action{Label: label, Do: func() { v.Try(do()) }}
}

// ApplyAction is the action that applies the results of the fight in view. A battle's fight then goes back to its battle.
func (v *View) ApplyAction() widgets.Action {
	id := v.ID
	if b, _ := v.Campaign().Encounter(id); b != nil {
		return widgets.Action{Label: "Apply, and back to the battle", Do: func() {
			if v.Try(v.ApplyFight(id)) {
				v.Go(widgets.BattleTab, widgets.Visit{ID: b.ID})
			}
		}}
	}
	return v.TryAction("Apply to the roster", func() error { return v.ApplyFight(id) })
}

// SlayAction puts to death someone whom the fight in view has left at the victors' mercy.
// It must never come first among buttons whose first is highlighted.
func (v *View) SlayAction(f *d20.Fighter) widgets.Action {
	id := v.ID
	return v.TryAction("Put "+widgets.Clip(f.Name, 24)+" to death", func() error { return v.Slay(id, f.ID) })
}

// ActionsAfterApplying lists what can be done with the fight in view once its results are applied.
func (v *View) ActionsAfterApplying(printRecord func()) []widgets.Action {
	actions := []widgets.Action{{Label: "Print the record", Do: printRecord}}
	if b := v.Campaign().BattleOf(v.ID); b != nil {
		visit := func() { v.Go(widgets.BattleTab, widgets.Visit{ID: b.ID}) }
		actions = append(actions, widgets.Action{Label: "To the battle", Do: visit})
	}
	return actions
}

// ShowLog fills a log with that of the fight in view.
func (v *View) ShowLog(into *widgets.Log) {
	if v.PlayersLooking() {
		public := v.Public.Log
		into.Set(len(public), func(i int) widgets.LogEntry {
			return widgets.LogEntry{Title: public[i].Text, Lines: public[i].Lines, Tint: theme.ColorNameForeground}
		})
		return
	}
	log, err := v.FightLog(v.ID)
	v.Try(err)
	amendable := v.LastRecording(v.ID).Entries
	into.Set(len(log), func(i int) widgets.LogEntry {
		e := log[i]
		lines := parts.WithNote(e.Lines, e.Note)
		shown := widgets.LogEntry{Title: e.Text, Lines: lines, Rolls: e.Rolls, Tint: theme.ColorNameForeground}
		if len(e.Rolls) > 0 && slices.Contains(amendable, e.ID) {
			shown.Change = v.changeDice
		}
		if len(e.Events) == 1 && e.Events[0].Kind == d20.Missed {
			shown.Tint = widgets.Muted
		}
		if e.Overruled {
			shown.Tint = theme.ColorNameWarning
		}
		return shown
	})
}

// PrintRecord opens the preview of the record of the fight in view, in the GM's copy and the players'.
func (v *View) PrintRecord(compose func(log []*combat.LogEntry, c report.Copy) (report.Document, error)) {
	id := v.ID
	v.Print(parts.Copies(v.Env, func(c report.Copy) (report.Document, error) {
		log, err := v.FightLog(id)
		if err != nil {
			return report.Document{}, err
		}
		return compose(log, c)
	})...)
}
