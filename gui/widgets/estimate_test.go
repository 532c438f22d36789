package widgets

import (
	"math"
	"testing"

	"fyne.io/fyne/v2/test"

	"muster/domain/dice"
	"muster/domain/odds"
)

func TestStopEndsAnEstimateAndDropsItsLateResults(t *testing.T) {
	test.NewTempApp(t)
	await, env := HoldJobs(), &Env{Window: test.NewTempWindow(t, Blank())}
	env.Estimate("Dawn", "", odds.Trial{
		Outcomes: []string{"Edda wins", "Brannoc wins"}, Fights: math.MaxInt32,
		Play: func(*dice.Generator) (odds.Ending, error) { return odds.Ending{}, nil },
	})
	var stop *Button
	var status *Text
	for _, o := range test.LaidOutObjects(env.Window.Canvas().Overlays().Top()) {
		if b, is := o.(*Button); is && b.Text == "Stop" {
			stop = b
		}
		if text, is := o.(*Text); is && text.text == "Playing the first fights…" {
			status = text
		}
	}
	test.Tap(stop)
	await()
	if stop.Visible() || status.text != "No fight was finished." {
		t.Errorf("after Stop, the button shows: %v, and the status is %q", stop.Visible(), status.text)
	}
}
