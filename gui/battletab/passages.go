package battletab

import (
	"muster/domain/battle"
	"muster/gui/widgets"
)

// askPassages lets the GM write their own passages of the players' summary.
func (v *view) askPassages() {
	b := v.battle()
	passages := b.Passages
	form := widgets.Form{Title: "The players' story", Verb: "Keep"}
	for _, place := range battle.Places() {
		field := widgets.NewInput(*passages.At(place)).Lines(3)
		form.Fields = append(form.Fields, field)
		form.Body = append(form.Body, widgets.Labelled(place.Label(), field))
	}
	form.Body = append(form.Body, widgets.Caption("The players read these in their summary, word for word."))
	form.Submit = func() error {
		for i, place := range battle.Places() {
			*passages.At(place) = form.Fields[i].Text
		}
		return v.SetBattlePassages(b.ID, passages)
	}
	v.Ask(form)
}
