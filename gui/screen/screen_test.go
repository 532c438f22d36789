package screen

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"

	"muster/domain/must"
)

func TestTheScaleStopsWhereTheLeastWindowFillsTheScreen(t *testing.T) {
	for room, want := range map[image.Rectangle]float32{
		image.Rect(0, 0, 1920, 1080): 1.7,
		image.Rect(0, 50, 1920, 996): 1.6,
		image.Rect(0, 0, 1366, 768):  1.2,
		image.Rect(0, 0, 1199, 638):  1.1,
		image.Rect(0, 0, 1024, 600):  1,
	} {
		must.Equal(t, room.String(), frame{room: room}.mostScale(fyne.NewSize(1090, 580)), want)
	}
}

func TestAWindowIsCutDownAndMovedOnlyAsFarAsItMustBe(t *testing.T) {
	onSecondScreen := frame{corner: image.Pt(2400, 100), room: image.Rect(1920, 30, 3840, 1080)}
	size, corner := onSecondScreen.fit(fyne.NewSize(1340, 700), 1)
	must.Equal(t, "a size that fits", size, fyne.NewSize(1340, 700))
	must.Equal(t, "its corner", corner, image.Pt(2400, 100))

	size, corner = onSecondScreen.fit(fyne.NewSize(1340, 660), 1.5)
	must.Equal(t, "the size at 150%", size, fyne.NewSize(1280, 660))
	must.Equal(t, "the corner at 150%", corner, image.Pt(1920, 90))
}
