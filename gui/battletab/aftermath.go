package battletab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/battle"
	"muster/domain/report"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// aftermathPage previews what a battle cost and earned, and shows it once applied.
type aftermathPage struct {
	box                     *container.Scroll
	verdict, looseEnds      *widgets.Text
	casualties              [2]*casualtiesCard
	fights                  *fightsNotice
	awards                  *widgets.Rows[*awardRow]
	awardsBox, looseEndsBox *fyne.Container
	chart                   *chartCard
	// nameItems has a button for each prize that is still to be named.
	nameItems *widgets.Buttons
	view      *view
	// phase is the one last shown. Applying the aftermath shortens the page.
	phase battle.Phase
}

func newAftermathPage(v *view) *aftermathPage {
	p := &aftermathPage{
		verdict: widgets.Paragraph("").Serif(), looseEnds: widgets.Paragraph(""), fights: newFightsNotice(v), chart: newChartCard(180),
		casualties: [2]*casualtiesCard{newCasualtiesCard(v, battle.Attacker), newCasualtiesCard(v, battle.Defender)},
		awards:     widgets.NewRows(widgets.VBox(), func() *awardRow { return newAwardRow(v) }),
	}
	titles := awardColumns.Row(
		widgets.Blank(), widgets.Caption("Character"), widgets.Caption("XP"), widgets.Caption("Honours and fate"), widgets.Blank())
	p.awardsBox = widgets.Card(widgets.TightVBox(titles, p.awards.Box))
	p.view = v
	p.nameItems = widgets.NewButtonFlow()
	p.looseEndsBox = widgets.Card(widgets.VBox(widgets.Labelled("Loose ends", p.looseEnds), p.nameItems.Box))
	attacker, defender := p.casualties[0].box, p.casualties[1].box
	sides := widgets.WideOrNarrow(roomyWidth, widgets.EvenRow(attacker, defender), widgets.VBox(attacker, defender))
	results := widgets.VBox(widgets.Inset(2, p.verdict), p.fights.box, p.awardsBox, sides, p.looseEndsBox)
	p.box = widgets.Scrolled(widgets.WithHeader(results, p.chart.box))
	return p
}

func (p *aftermathPage) set(b *battle.Battle, chart report.Chart) {
	if b.Phase != p.phase {
		p.phase = b.Phase
		p.box.ScrollToTop()
	}
	p.verdict.Set(b.Verdict())
	p.fights.set(b)
	p.chart.set(chart)
	for _, card := range p.casualties {
		card.set(b)
	}
	p.awards.Show(len(b.State.Heroes), func(i int, r *awardRow) { r.set(b, &b.State.Heroes[i]) })
	widgets.ShowIf(len(b.State.Heroes) > 0, p.awardsBox)
	ends := append(b.LooseEnds(battle.Attacker), b.LooseEnds(battle.Defender)...)
	p.looseEnds.Set(strings.Join(ends, "\n"))
	p.nameItems.Set(p.namingActions(b), false)
	widgets.ShowIf(len(ends) > 0, p.looseEndsBox)
}

func (p *aftermathPage) namingActions(b *battle.Battle) (actions []widgets.Action) {
	for _, item := range p.view.UnnamedItems() {
		if item.From == b.Name {
			label := "Name " + item.What + " for " + widgets.Clip(p.view.Campaign().NameOf(item.Character), 40) + "…"
			actions = append(actions, widgets.Action{Label: label, Do: func() { parts.AskToNameItem(p.view.Env, item) }})
		}
	}
	return actions
}
