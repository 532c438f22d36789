package widgets

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"muster/domain/combat"
	"muster/domain/desk"
	"muster/domain/explain"
)

// errAsked leaves a form open and silent, under a dialog that explains its refusal.
var errAsked = errors.New("the refusal has been put to the GM")

// AskIfBusy opens a dialog for an error that says someone is in a running battle or fight, and gives nil in its place.
// Any other error it gives back.
func (e *Env) AskIfBusy(err error) error {
	busy, isBusy := errors.AsType[*desk.BusyError](err)
	if !isBusy {
		return err
	}
	e.askAboutBusy(busy)
	return nil
}

// askAboutBusy offers to go to a running battle or fight, or to end it. Enter does the harmless one.
func (e *Env) askAboutBusy(busy *desk.BusyError) {
	var pop *Dialog
	problem := NewProblem()
	cancel := NewButton("Cancel", func() { pop.Hide() })
	end := NewButton("End it now", func() {
		if problem.Report(e.EndNow(busy.In.ID)) {
			pop.Hide()
			e.Say(busy.In.Name+" is over, and its results are applied.", false)
		}
	})
	visit := NewButton("Go to it", func() { e.GoToPlace(busy.In) }).Primary()
	advice := []fyne.CanvasObject{Paragraph(adviceOnEnding(busy.In))}
	buttons := Inset(2, Columns{Fit, Rest, Fit, Fit}.Row(end, Blank(), cancel, visit))
	pop = openForm(e.Window, explain.Sentence(busy.Whereabouts()), 480, advice, VBox(problem.Text, buttons))
	e.Focus(visit)
}

func adviceOnEnding(in combat.Summary) string {
	const format = "That %s must end first. Go to it and finish it, or end it now: %s"
	if in.Phase == combat.Over {
		return fmt.Sprintf(format, in.Game.Noun(), "it is already decided, and its results are applied as they stand.")
	}
	return fmt.Sprintf(format, in.Game.Noun(), "if nobody has won it is a draw, and the wounds and losses so far are applied.")
}

// GoToPlace closes every dialog, and turns to a battle or a fight.
func (e *Env) GoToPlace(place combat.Summary) {
	for range e.Window.Canvas().Overlays().List() {
		Dismiss(e.Window.Canvas())
	}
	tab := DuelTab
	if place.IsBattle() {
		tab = BattleTab
	}
	e.Go(tab, Visit{ID: place.ID})
}

// BusyNotice says on a set-up page who is still in another battle or fight. It is hidden while nobody is.
type BusyNotice struct {
	Box  *fyne.Container
	text *Text
	busy *desk.BusyError
}

// NewBusyNotice makes the notice, for a page to lay out.
func (e *Env) NewBusyNotice() *BusyNotice {
	n := &BusyNotice{text: Paragraph("")}
	end := NewButton("End it…", func() { e.askAboutBusy(n.busy) })
	n.Box = Notice(LeadRow(n.text, NewButton("Go to it", func() { e.GoToPlace(n.busy.In) }), end))
	return n
}

// Set shows the outcome of Desk.CheckAllFree, and reports whether everyone is free.
func (n *BusyNotice) Set(err error) (allFree bool) {
	n.busy, _ = errors.AsType[*desk.BusyError](err)
	if n.busy != nil {
		n.text.Set(explain.Sentence(n.busy.Error()))
	}
	ShowIf(n.busy != nil, n.Box)
	return n.busy == nil
}

// PlaceNotice says on a sheet or an army where it is fighting. It is hidden while that is nowhere.
type PlaceNotice struct {
	Box   *fyne.Container
	text  *Text
	place combat.Summary
}

// NewPlaceNotice makes the notice, for a page to lay out.
func (e *Env) NewPlaceNotice() *PlaceNotice {
	n := &PlaceNotice{text: Paragraph("").Small()}
	n.Box = Notice(LeadRow(n.text, NewButton("Go to it", func() { e.GoToPlace(n.place) })))
	return n
}

// Set names some running places, and says what follows from that. The button leads to the last of them.
func (n *PlaceNotice) Set(places []combat.Summary, advice string) {
	ShowIf(len(places) > 0, n.Box)
	if len(places) > 0 {
		n.place = places[len(places)-1]
		n.text.Set("In " + combat.NameRunning(places...) + ". " + advice)
	}
}
