/** The backups that a platform takes during play. */
export interface BackupKeeper {
  /** The one taken last comes first. */
  backups(id: string): BackupView[] | Promise<BackupView[]>;
  /** Nothing else may use the campaign meanwhile. */
  restore(id: string, backup: string): Promise<void>;
}

export interface BackupView {
  readonly name: string;
  /** In ISO form. */
  readonly takenAt: string;
  /** Such as `manual` or `before-restore`. A routine backup has none. */
  readonly reason?: string | undefined;
  /** The newest entry of its log. */
  readonly last?: { readonly number: number; readonly headline: string } | undefined;
}
