package importplan

import (
	"testing"

	"muster/domain/must"
)

func FuzzLabels(f *testing.F) {
	f.Add("No.of Attacks: 2")
	f.Add("LEVEL / X.P. VALUE")
	f.Fuzz(func(t *testing.T, text string) {
		label, _ := LabelAt(text)
		must.Equal(t, "the label", label.Text, text[:len(label.Text)])
	})
}
