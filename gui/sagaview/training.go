package sagaview

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/widgets"
)

// Training is every group's training, for the Schools tab.
type Training struct {
	Box   fyne.CanvasObject
	env   *widgets.Env
	cards *widgets.Rows[*trainingCard]
}

// NewTraining makes the list.
func NewTraining(env *widgets.Env) *Training {
	t := &Training{env: env, cards: widgets.NewRows(widgets.VBox(), func() *trainingCard { return newTrainingCard(env) })}
	t.Box = widgets.Scrolled(t.cards.Box)
	return t
}

// Refresh shows the groups as they stand.
func (t *Training) Refresh() {
	groups := t.env.Campaign().Groups.All()
	t.cards.Show(len(groups), func(i int, card *trainingCard) { card.set(groups[i]) })
}

// trainingCard is one group's Training Points, and all that follows from them.
type trainingCard struct {
	env                       *widgets.Env
	box                       *fyne.Container
	id                        entity.ID
	title, standing, progress *widgets.Text
	drill                     *widgets.Picker[string]
	seasons, points, typed    *widgets.Field
	bar                       *widgets.Bar
	figures                   [5]*widgets.Figure
}

func (c *trainingCard) Content() fyne.CanvasObject { return c.box }

func newTrainingCard(env *widgets.Env) *trainingCard {
	c := &trainingCard{
		env: env, title: widgets.Paragraph("").Serif(), standing: widgets.Paragraph(""),
		progress: smallPrint(""), bar: widgets.NewBar(theme.ColorNamePrimary),
	}
	problem := widgets.NewProblem()
	edit := func(change func(*saga.Training)) error {
		return env.EditGroup(c.id, "the training", func(g *saga.Group) { change(&g.Training) })
	}
	c.drill = widgets.NewPicker(nil, func(ability string) { problem.Report(edit(func(t *saga.Training) { t.Drill = ability })) })
	c.seasons = widgets.NumberField(problem, func(n int) error { return edit(func(t *saga.Training) { t.Seasons = n }) })
	c.points = widgets.NumberField(problem, func(n int) error { return edit(func(t *saga.Training) { t.Points = n }) })
	c.typed = widgets.OptionalField(problem, func(n *int) error { return edit(func(t *saga.Training) { t.TypedBonus = n }) })
	var figures []fyne.CanvasObject
	for i, title := range []string{"Group Training Bonus", "Combat bonus", "Discipline", "Morale", "Rally"} {
		c.figures[i] = widgets.NewFigure(title, widgets.Line("").Serif())
		figures = append(figures, widgets.Labelled(title, c.figures[i].Link))
	}
	fields := widgets.Columns{220, 110, 110, 110}.Row(
		widgets.Labelled("Practising together", c.drill), widgets.Labelled("Seasons so far", c.seasons),
		widgets.Labelled("Training Points", c.points), widgets.Labelled("Your own bonus", c.typed))
	c.box = widgets.Card(widgets.VBox(c.title, c.standing, widgets.EvenRow(figures...), fields, c.bar, c.progress, problem.Text))
	return c
}

func (c *trainingCard) set(group *saga.Group) {
	campaign := c.env.Campaign()
	t := campaign.Troop(group, c.env.Rules().Saga)
	c.id = group.ID
	c.title.Set("Training of " + group.Name)
	combat := t.UsualBonus()
	bonus := t.TrainingBonus().Total()
	if why := t.WhyUntrained(); why != "" {
		combat = explain.Of("for an untrained group", 0)
		c.standing.SetTinted("Untrained: "+why+".", theme.ColorNameWarning)
	} else {
		c.standing.SetTinted("Trained: each round it puts its combat bonus on Attack or on Defense.", theme.ColorNameForeground)
	}
	for i, sum := range []explain.Sum{t.TrainingBonus(), combat, t.Discipline(), t.Morale(), t.Rally()} {
		c.figures[i].SetAs(explain.Signed(sum.Total()), sum)
	}
	c.drill.Offer(widgets.WithNone("Nothing", wordOptions(c.env.Rules().Saga.Group.Drills)))
	training := group.Training
	c.drill.Bind(training.Drill)
	c.seasons.BindNumber(c.id, training.Seasons)
	c.points.BindNumber(c.id, training.Points)
	c.typed.BindOptional(c.id, training.TypedBonus, explain.Number(bonus))
	c.bar.Set(training.Points, t.PointsFor(bonus+1))
	progress := fmt.Sprintf("A bonus of %+d needs %d points. ", bonus+1, t.PointsFor(bonus+1))
	if bonus >= t.Leadership() {
		progress = "The bonus cannot pass the leader's Leadership. "
	}
	earns := explain.Count(t.Leadership(), "point", "points")
	if training.Drill == "" {
		progress += "Each season of practice earns " + earns + "."
	} else {
		progress += fmt.Sprintf("This season ends on %s, and earns %s.", campaign.Settings.Calendar.Format(training.Due), earns)
	}
	c.progress.Set(progress)
}
