package gui_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/roster"
	"muster/gui/widgets"
	"muster/persistence/campaignfile"
)

func TestItemsAreGivenWieldedAndHandedOverOnTheSheet(t *testing.T) {
	r := play(t, party)
	r.fill("Give an item", "sting (dagger +2)")
	r.sees("A weapon: sting (dagger +2)")
	r.write("\nrope\n")
	r.refused("from -5 to 10", func() { r.write("club +99\n") })
	r.escape()
	r.pick("Wields", "Sting (dagger +2)")
	r.sees("Sting (dagger +2) | in hand", "Rope")
	must.Equal(t, "the plus in hand", r.character("Edda").Arms.Plus, 2)

	press(find[*widgets.Button](r, "in hand"))
	r.tap("Hand it to…")
	r.refused("Choose who", func() { r.tap("Hand it over") })
	r.pick("Who gets the sting (dagger +2)?", "Brannoc")
	r.tap("Hand it over")
	r.sees("Wields | Nothing")
	must.Equal(t, "Brannoc's gear", r.character("Brannoc").Gear, []string{"sting (dagger +2)"})
}

func TestAPrizeIsNamedOnTheSheet(t *testing.T) {
	r := play(t, func(_ *testing.T, file *campaignfile.File) {
		c := newCharacter("Edda", roster.PC, 3, 20)
		c.Gear = []string{"A magic weapon (from Ford)"}
		must.Have(file.AddCharacter(c))
	})
	r.tap("Name it…")
	r.sees("Edda won a magic weapon in Ford. What is it?")
	r.write("spear +1\n")
	r.seesNo("Name it…")
	must.Equal(t, "the gear", r.character("Edda").Gear, []string{"spear +1"})
}
