package rostertab

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/awards"
	"muster/gui/widgets"
)

// severalBar has what can be done to all who are ticked. Each button says to how many of them it applies.
// One that applies to nobody keeps its place, so that Delete never slides under the pointer.
type severalBar struct {
	env                         *widgets.Env
	box                         *fyne.Container
	heal, award, retire, remove *widgets.Button
}

func newSeveralBar(env *widgets.Env) *severalBar {
	button := func() *widgets.Button { return widgets.NewButton("", nil) }
	b := &severalBar{env: env, heal: button(), award: button(), retire: button(), remove: button()}
	widgets.ShowIf(env.Games().PlaysD20(), b.heal, b.award)
	b.box = widgets.Notice(widgets.EvenRow(b.heal, b.award, b.retire, b.remove))
	return b
}

func (b *severalBar) set(ticked []entity.ID) {
	widgets.ShowIf(len(ticked) > 0, b.box)
	b.offer(b.heal, "Heal %d", b.env.Healable(ticked), b.env.HealSeveral)
	b.offer(b.award, "Award %d…", b.sharersAmong(ticked), b.askAward)
	b.offer(b.retire, "Retire %d", b.env.Retirable(ticked), b.env.RetireSeveral)
	b.offer(b.remove, "Delete %d", ticked, b.env.RemoveSeveral)
}

func (b *severalBar) offer(button *widgets.Button, label string, ids []entity.ID, do func([]entity.ID) error) {
	button.Set(fmt.Sprintf(label, len(ids)))
	button.OnTapped = func() { b.env.Try(do(ids)) }
	widgets.EnableIf(len(ids) > 0, button)
}

func (b *severalBar) sharersAmong(ids []entity.ID) []entity.ID {
	c := b.env.Campaign()
	return slices.DeleteFunc(slices.Clone(ids), func(id entity.ID) bool {
		sheet := c.Characters.Get(id)
		return sheet.CheckCanShare() != nil || c.SagaOnly(sheet)
	})
}

func (b *severalBar) askAward(ids []entity.ID) error {
	awards.Ask(b.env, roster.Award{To: ids}, nil)
	return nil
}
