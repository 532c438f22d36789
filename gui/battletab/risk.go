package battletab

import (
	"context"

	"fyne.io/fyne/v2/theme"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/gui/widgets"
)

// riskLine gives the chances of an encounter or challenge before it is fought.
type riskLine struct {
	*view
	text      *widgets.Text
	estimator widgets.Estimator[riskQuestion]
}

type riskQuestion struct {
	battle *battle.Battle
	fight  battle.Fight
	game   combat.Game
}

func newRiskLine(v *view) *riskLine { return &riskLine{view: v, text: widgets.Paragraph(" ").Small()} }

func (l *riskLine) set(f battle.Fight, game combat.Game) {
	b := l.battle()
	if !l.estimator.Outdated(l.Env, riskQuestion{b, f, game}) {
		return
	}
	l.text.SetTinted("Working out the risk…", widgets.Muted)
	encounter := l.ImagineEncounter(b, f, game)
	l.estimator.Start(func(ctx context.Context, playings int, show func(func())) {
		risk, err := encounter.Risk(ctx, playings)
		text := report.EncounterRisk(risk)
		if err != nil {
			text = explain.Sentence("there are no odds: " + err.Error())
		}
		show(func() { l.text.SetTinted(text, theme.ColorNameForeground) })
	})
}
