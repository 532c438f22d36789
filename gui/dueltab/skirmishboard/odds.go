package skirmishboard

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat/skirmish"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/widgets"
)

// oddsCard shows the scores of an attack or a group's check, and the exact chance of each outcome.
type oddsCard struct {
	score                            *widgets.Figure
	box, blow, check, harm, outcomes *fyne.Container
	attack, defence, damage, soak    *widgets.Figure
	chance                           *widgets.Text
	// shares and bars are of a miss, and then of a hit at each level.
	shares [saga.Fatal + 2]*widgets.Text
	bars   [saga.Fatal + 2]*widgets.Bar
}

func newOddsCard() *oddsCard {
	figure := func(title string) *widgets.Figure { return widgets.NewFigure(title, widgets.Words("").Bold()) }
	c := &oddsCard{
		score: figure("The leader's roll"), chance: widgets.Paragraph(""),
		attack: figure("Attack"), defence: figure("Defence"), damage: figure("Damage"), soak: figure("Soak"),
	}
	var cells []fyne.CanvasObject
	for i, title := range [len(c.bars)]string{"Miss", "Soaked", "Light", "Medium", "Heavy", "Incap.", "Fatal"} {
		tint := theme.ColorNameError
		if i <= int(saga.Light) {
			tint = widgets.Muted
		}
		c.shares[i] = widgets.Line("").Small().Bold()
		c.bars[i] = widgets.NewBar(tint)
		cells = append(cells, widgets.TightVBox(widgets.Caption(title), c.bars[i], c.shares[i]))
	}
	c.harm = widgets.HBox(widgets.Words("·"), c.damage.Link, widgets.Words("against"), c.soak.Link)
	c.outcomes = widgets.EvenRow(cells...)
	c.blow = widgets.HBox(c.attack.Link, widgets.Words("against"), c.defence.Link)
	c.check = widgets.HBox(c.score.Link)
	c.box = widgets.Notice(widgets.TightVBox(widgets.Flow(c.blow, c.check, c.harm), c.chance, c.outcomes))
	return c
}

func showSum(f *widgets.Figure, name string, sum explain.Sum) {
	f.SetAs(name+" "+explain.Signed(sum.Total()), sum)
}

func (c *oddsCard) setCheck(o skirmish.CheckOdds) {
	widgets.ShowIf(false, c.blow, c.harm, c.outcomes)
	c.check.Show()
	showSum(c.score, o.Name, o.Score)
	c.chance.Set(fmt.Sprintf("%s to reach the Ease Factor of %d", explain.Percent(o.Chance), o.Ease))
}

func (c *oddsCard) set(p skirmish.AttackOdds) {
	c.check.Hide()
	c.blow.Show()
	showSum(c.attack, "Attack", p.Attack)
	showSum(c.defence, explain.Capital(p.DefenceName), p.Defence)
	widgets.ShowIf(p.Damage != nil, c.harm, c.outcomes)
	if p.Damage == nil {
		c.chance.Set(fmt.Sprintf("%s to succeed, with an Advantage of %d", explain.Percent(p.Hit), p.Needs))
		return
	}
	showSum(c.damage, "Damage", p.Damage)
	showSum(c.soak, "Soak", p.Soak)
	harm := "wound"
	if p.Bruise {
		harm = "bruise"
	}
	text := fmt.Sprintf("%s to hit, %s to %s", explain.Percent(p.Hit), explain.Percent(p.Harm()), harm)
	if p.Hits > 1 {
		text += fmt.Sprintf("; a hit lands %d times", p.Hits)
	}
	c.chance.Set(text)
	for i, share := range append([]float64{1 - p.Hit}, p.Levels[:]...) {
		c.shares[i].Set(explain.Percent(share))
		c.bars[i].Set(int(1000*share), 1000)
	}
}
