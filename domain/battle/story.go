package battle

import "slices"

// Award is a character's award as reckoned or, until it is, their provisional one.
func (b *Battle) Award(h *Hero) Award {
	if result := b.Aftermath.Result; result != nil {
		if i := slices.IndexFunc(result.Awards, func(a Award) bool { return a.Hero == h.ID }); i >= 0 {
			return result.Awards[i]
		}
	}
	return b.provisional(h)
}

// Story tells an award's honours and fate, a line each.
func (a Award) Story() []string {
	if a.Fate == "" {
		return a.Honours
	}
	return append(slices.Clip(a.Honours), a.Fate)
}
