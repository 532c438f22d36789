package dueltab

import (
	"cmp"
	"slices"
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/entity"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// newConditionSearch makes a sorted list of conditions, and a field that narrows it down and picks the first that fits.
func newConditionSearch(core *rules.D20) (*widgets.Field, *widgets.Picker[string]) {
	all := widgets.OptionsOf(core.Conditions, func(c rules.Condition) (string, string) {
		return c.ID, d20.Condition{ID: c.ID, Stacks: 1}.Describe(core, 0)
	})
	slices.SortFunc(all, func(x, y widgets.Option[string]) int { return cmp.Compare(entity.Fold(x.Label), entity.Fold(y.Label)) })
	picker := widgets.NewPicker(widgets.WithNone("None", all), nil)
	search := widgets.NewInput("").Hinted("Search")
	search.OnChanged = func(text string) {
		wanted := entity.Fold(text)
		var opening, within []widgets.Option[string]
		for _, o := range all {
			if label := entity.Fold(o.Label); strings.HasPrefix(label, wanted) {
				opening = append(opening, o)
			} else if strings.Contains(label, wanted) {
				within = append(within, o)
			}
		}
		found := slices.Concat(opening, within)
		picker.Offer(widgets.WithNone("None", found))
		picker.Bind("")
		if wanted != "" && len(found) > 0 {
			picker.Bind(found[0].Value)
		}
	}
	return search, picker
}
