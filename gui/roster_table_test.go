package gui_test

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

// tick ticks a row of the roster's table, whose box comes before the name.
func (r *robot) tick(name string) {
	r.Helper()
	var box *widgets.CheckBox
	for _, s := range r.visibleTexts() {
		if last, is := s.control.(*widgets.CheckBox); is {
			box = last
		}
		if s.text == name {
			break
		}
	}
	press(box)
}

func (r *robot) hitPointsInTable(name string) *widgets.Field {
	r.Helper()
	return find[*widgets.Field](r.after(name), r.character(name).Kind.Label())
}

func TestHitPointsAreAdjustedInTheTable(t *testing.T) {
	r := play(t, party)
	r.tap("HP")
	field := r.hitPointsInTable("Brannoc")
	r.canvas().Focus(field)
	// The first wound moves him to the top of the table, and the keyboard goes with him.
	r.write("-30\n-5\n+10\n")
	must.Equal(t, "Brannoc's hit points", r.character("Brannoc").HP, 375)
	r.after("Brannoc").sees("375 | / 400", "Edda | PC")
	r.refused("not a", func() { r.write("ouch\n") })
	r.escape()
	r.key(fyne.KeyDown)
	r.write("-1\n")
	must.Equal(t, "Edda's hit points", r.character("Edda").HP, 399)
	r.undo()
	must.Equal(t, "Edda's after Undo", r.character("Edda").HP, 400)
}

func TestSeveralAreHealedAwardedRetiredAndDeletedFromTheTable(t *testing.T) {
	r := play(t, func(t *testing.T, file *campaignfile.File) {
		party(t, file)
		for _, c := range file.Campaign().Characters.All() {
			must.Succeed(t, file.EditCharacter(c.ID, "health", func(c *roster.Character) error {
				c.HP = 7
				return nil
			}))
		}
	})
	r.tick("Edda")
	r.tick("Ugrash")
	r.tap("Heal 2")
	r.sees("Undo: Heal 2 characters")
	must.Equal(t, "Brannoc, who was not ticked", r.character("Brannoc").HP, 7)
	r.tap("Award 2…")
	r.sees("Edda", "Ugrash")
	r.escape()

	r.tap("Party")
	r.sees("Delete 1")
	r.seesNo("Ugrash")
	r.tick("Name")
	r.tap("Retire 2")
	r.sees("Nobody is under Party.")
	r.seesNo("Delete")
	r.tap("Gone")
	r.tick("Name")
	r.tap("Delete 2")
	must.Equal(t, "those left", len(r.campaign().Characters.All()), 1)
	r.undo()
	r.sees("Edda | PC | Fighter 9 | Retired", "Brannoc | PC")
}

// wheelOver turns the wheel down over a control, and says how far that moved it up the screen.
func (r *robot) wheelOver(o fyne.CanvasObject) float32 {
	where := func() fyne.Position { return r.app.Driver().AbsolutePositionForObject(o) }
	before := where()
	test.Scroll(r.canvas(), before.AddXY(10, 10), 0, -20)
	return before.Y - where().Y
}

func TestTheWheelScrollsThePageOverAField(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		for i := range 30 {
			must.Have(file.AddCharacter(newCharacter(fmt.Sprint("Guard ", i+1), roster.NPC, 1, 5)))
		}
	})
	r.muster.Window().Resize(fyne.NewSize(1366, 556))
	must.Equal(t, "the sheet, over a score", r.wheelOver(find[*widgets.Field](r, "DEX")), 20)
	must.Equal(t, "the table, over hit points", r.wheelOver(r.hitPointsInTable("Guard 3")), 20)
}
