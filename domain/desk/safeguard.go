package desk

// Backup makes a dated backup of the campaign as it was last saved. Why
// says what is about to happen, as in "import". It may be called inside an
// action, whose own changes are then not in the backup.
func (d *Desk) Backup(why string) error { return d.store.Backup(why) }
