package widgets

import (
	"math"
	"testing"

	"fyne.io/fyne/v2/test"

	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/odds"
)

func TestStopEndsAnEstimateAndDropsItsLateResults(t *testing.T) {
	test.NewTempApp(t)
	await := HoldJobs()
	env := &Env{Window: test.NewTempWindow(t, Blank())}
	env.Estimate("Dawn", "", odds.Trial{
		Outcomes: []string{"Edda wins", "Brannoc wins"}, Fights: math.MaxInt32,
		Play: func(*dice.Generator) (odds.Ending, error) { return odds.Ending{}, nil },
	})
	var stop *Button
	var status *Text
	for _, o := range test.LaidOutObjects(env.Window.Canvas().Overlays().Top()) {
		if b, ok := o.(*Button); ok && b.Text == "Stop" {
			stop = b
		}
		if text, ok := o.(*Text); ok && text.text == "Playing the first fights…" {
			status = text
		}
	}
	test.Tap(stop)
	await()
	must.Hold(t, "Stop is hidden", !stop.Visible())
	must.Equal(t, "the status", status.text, "No fight was finished.")
}
