package rostertab

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// titles heads the table. A click on one sorts by it, and another reverses the order.
type titles struct {
	env *widgets.Env
	box fyne.CanvasObject
	// chosen is nil for the order of creation.
	chosen   *title
	reversed bool
}

type title struct {
	sort  sortFunc
	arrow *widget.Icon
}

type sortFunc func([]*roster.Character)

func newTitles(t *table) *titles {
	h := &titles{env: t.env}
	name := h.add("Name", byText(func(c *roster.Character) string { return c.Name }))
	kind := h.add("Kind", byText(func(c *roster.Character) string { return c.Kind.Label() }))
	class := h.add("Class", byText(t.classOf))
	level := h.add("Level", byKey((*roster.Character).EffectiveLevel))
	due := h.add("Due", byText(t.noteOn))
	hp := h.add("HP", byKey(func(c *roster.Character) int { return c.HP }))
	ac := h.add("AC", byKey(t.armourClass))
	widgets.ShowIf(t.env.Games().PlaysD20(), class, level, hp, ac)
	who := container.New(layout.NewCustomPaddedHBoxLayout(0), name, kind, class, level, due)
	h.box = widgets.Columns{rowColumns[0], widgets.Rest, 92, 28}.Row(t.tickAll, who, hp, ac)
	return h
}

func (h *titles) add(text string, sort sortFunc) fyne.CanvasObject {
	own := &title{sort: sort, arrow: widget.NewIcon(nil)}
	link := widgets.NewLink(parts.SmallLabel(text), func() {
		h.choose(own)
		h.env.Redraw()
	})
	return container.New(layout.NewCustomPaddedHBoxLayout(-4), link, own.arrow)
}

func (h *titles) choose(chosen *title) {
	if h.chosen != nil {
		h.chosen.arrow.SetResource(nil)
	}
	h.reversed = h.chosen == chosen && !h.reversed
	h.chosen = chosen
	if h.reversed {
		chosen.arrow.SetResource(theme.MenuDropDownIcon())
	} else {
		chosen.arrow.SetResource(theme.MenuDropUpIcon())
	}
}

func (h *titles) sort(characters []*roster.Character) {
	if h.chosen != nil {
		h.chosen.sort(characters)
	}
	if h.reversed {
		slices.Reverse(characters)
	}
}

func byText(text func(*roster.Character) string) sortFunc {
	return byKey(func(c *roster.Character) string { return entity.Fold(text(c)) })
}

// byKey works out each key only once.
func byKey[K cmp.Ordered](key func(*roster.Character) K) sortFunc {
	return func(characters []*roster.Character) {
		keys := make(map[entity.ID]K, len(characters))
		for _, c := range characters {
			keys[c.ID] = key(c)
		}
		slices.SortStableFunc(characters, func(a, b *roster.Character) int { return cmp.Compare(keys[a.ID], keys[b.ID]) })
	}
}
