import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { LARGEST_IMPORT, TOO_LARGE } from '../../formats/import/limits.ts';
import type { ImportOptions } from '../../formats/import/reading.ts';
import { newId } from '../api/commands.ts';
import { api, useCampaign } from '../api/index.ts';
import type { Dropped } from './dropped.ts';

/** The file as it is now. It is read once, so that what is imported is what was previewed. */
function useContent({ number, file }: Dropped) {
  return useQuery({
    queryKey: ['dropped', number],
    async queryFn() {
      if (file.size > LARGEST_IMPORT) throw new Error(`${TOO_LARGE} This is ${Math.ceil(file.size / 1e6)} MB.`);
      const bytes = await file.arrayBuffer().catch(() => {
        throw new Error('It cannot be read. If it is a folder, choose the files in it.');
      });
      return new Blob([bytes], { type: 'application/octet-stream' });
    },
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
}

/** One file's way in: how to read it, the server's preview of that, and the import itself. */
export function useImport(dropped: Dropped) {
  const { id, table } = useCampaign();
  const [options, setOptions] = useState<ImportOptions>({});
  const [commandId] = useState(newId);
  const content = useContent(dropped);
  const { columns, answers, ...plain } = options;
  const query = {
    name: dropped.file.name,
    ...plain,
    columns: JSON.stringify(columns),
    answers: JSON.stringify(answers),
  };
  const call = { params: { id }, query, body: content.data };
  const commit = useMutation({
    async mutationFn() {
      const result = await api('POST /api/campaigns/:id/import', { ...call, query: { ...query, id: commandId } });
      if (result.entry === undefined) throw new Error(result.headline);
      return result.entry;
    },
  });
  const preview = useQuery({
    queryKey: ['import', id, dropped.number, query, table.version],
    queryFn: ({ signal }) => api('POST /api/campaigns/:id/import/preview', { ...call, signal }),
    enabled: content.isSuccess && !commit.isPending && !commit.isSuccess,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
  return {
    options,
    setOptions,
    commit,
    view: preview.data,
    /** Whether the preview is of the options as they now stand. */
    current: preview.isSuccess && !preview.isPlaceholderData,
    error: content.error ?? preview.error,
    retry: content.error ? undefined : preview.refetch,
  };
}
