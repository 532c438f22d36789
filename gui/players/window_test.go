package players

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"muster/domain/must"
	"muster/domain/report"
	"muster/gui/widgets"
)

// crowd is six PCs against twenty foes, in bands of a size, after a round of twenty lines.
func crowd(bandSize int) report.Scene {
	scene := report.Scene{Title: "The guard room", Standing: "Round 2", Groups: make([][]report.Card, 2)}
	for i := range 6 {
		pc := report.Card{Name: fmt.Sprint("Hero ", i), State: "31/47 hp", Part: 31, Whole: 47, Lines: []string{"Blessed"}}
		scene.Groups[0] = append(scene.Groups[0], pc)
	}
	for i := range 20 / bandSize {
		foes := report.Card{Side: 1, Name: fmt.Sprint("Foe ", i), State: "Badly hurt"}
		for number := 1; bandSize > 1 && number <= bandSize; number++ {
			foes.Members = append(foes.Members, report.Card{Side: 1, Name: fmt.Sprint(number), State: "Barely standing"})
		}
		scene.Groups[1] = append(scene.Groups[1], foes)
	}
	for i := range 20 {
		scene.Story = append(scene.Story, fmt.Sprintf("Orc %d hits Hero 1 for 4.", i))
	}
	return scene
}

func TestEveryoneAndTheWholeRoundFitTheScreenInLargeType(t *testing.T) {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(widgets.Theme(widgets.LightShade))
	for _, screen := range []fyne.Size{fyne.NewSize(1366, 768), fyne.NewSize(1920, 1080)} {
		for _, bandSize := range []int{1, 10, 20} {
			w := &Window{scene: crowd(bandSize)}
			var lines []string
			for _, object := range w.draw(screen) {
				corner := object.Position().Add(object.Size())
				must.Hold(t, "all is on the screen", corner.X <= screen.Width && corner.Y <= screen.Height)
				if line, isText := object.(*canvas.Text); isText {
					lines = append(lines, line.Text)
					must.Hold(t, line.Text+" is large", line.TextSize >= screen.Height/55)
				}
			}
			shown := strings.Join(lines, "\n")
			must.Contain(t, shown, w.scene.Story...)
			must.Contain(t, shown, "Hero 5", fmt.Sprint("Foe ", 20/bandSize-1))
		}
	}
}
