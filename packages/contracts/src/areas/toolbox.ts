/** The errors of the file inspector and the link decoder. */
export const toolboxErrors = {
  FILE_TOO_LARGE: { status: 413, message: 'The file is too large' },
  FILE_UNSUPPORTED: { status: 422, message: 'Expected a PDF, Word, Excel or PowerPoint file' },
  INSPECTION_FAILED: { status: 422, message: 'An error occurred while inspecting the files' },
  URL_NOT_DECODABLE: { status: 422, message: "We can't decrypt this URL" },
} as const;

export const toolboxActions = ['toolbox.fileInspected', 'toolbox.attachmentInspected'] as const;
